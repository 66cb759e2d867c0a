#include "rulefuzz/generators/dice_edits.hpp"

#include <algorithm>

#include "rulefuzz/reference/dice.hpp"

namespace rulefuzz::generators {
namespace {

void rename_commands(DiceCase& input, const std::array<int, 4>& names) {
  for (int& command : input.commands) command = names.at(command - 1);
}

DiceCase transposed(const DiceCase& input) {
  DiceCase image{Map(input.columns(), std::vector<int>(input.rows())), input.column, input.row, input.commands};
  for (int r = 0; r < input.rows(); ++r) {
    for (int c = 0; c < input.columns(); ++c) image.map[c][r] = input.map[r][c];
  }
  rename_commands(image, {kSouth, kNorth, kWest, kEast});
  return image;
}

}  // namespace

std::vector<Place> path_of(const DiceCase& input) {
  std::vector<Place> path{{input.row, input.column}};
  for (const int command : input.commands) {
    const Place next{path.back().row + reference::row_step(command),
                     path.back().column + reference::column_step(command)};
    path.push_back(input.holds(next.row, next.column) ? next : path.back());
  }
  return path;
}

DiceCase without_blocked(DiceCase input) {
  const std::vector<Place> path = path_of(input);
  std::vector<int> obeyed;
  for (std::size_t i = 0; i < input.commands.size(); ++i) {
    if (path[i] != path[i + 1]) obeyed.push_back(input.commands[i]);
  }
  input.commands = obeyed;
  return input;
}

DiceCase without_row(const DiceCase& input, int row) {
  // The row is folded onto its neighbour above, or below if it is the first.
  const auto folded = [&](int r) { return r >= std::max(row, 1) ? r - 1 : r; };
  const std::vector<Place> path = path_of(input);
  DiceCase rest{input.map, folded(input.row), input.column, {}};
  rest.map.erase(rest.map.begin() + row);
  rest.map[rest.row][rest.column] = 0;
  for (std::size_t i = 0; i < input.commands.size(); ++i) {
    if (path[i].row == path[i + 1].row || folded(path[i].row) != folded(path[i + 1].row))
      rest.commands.push_back(input.commands[i]);
  }
  return rest;
}

DiceCase without_column(const DiceCase& input, int column) {
  return transposed(without_row(transposed(input), column));
}

DiceCase reflected(DiceCase input, int symmetry) {
  if ((symmetry & 1) != 0) {
    std::ranges::reverse(input.map);
    input.row = input.rows() - 1 - input.row;
    rename_commands(input, {kEast, kWest, kSouth, kNorth});
  }
  if ((symmetry & 2) != 0) {
    for (auto& row : input.map) std::ranges::reverse(row);
    input.column = input.columns() - 1 - input.column;
    rename_commands(input, {kWest, kEast, kNorth, kSouth});
  }
  return (symmetry & 4) != 0 ? transposed(input) : input;
}

}  // namespace rulefuzz::generators
