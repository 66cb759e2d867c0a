#include "reference/faults/faulty_dice.hpp"

#include <algorithm>
#include <utility>

#include "rulefuzz/reference/dice.hpp"

namespace rulefuzz::faults {

using enum DiceMistake;

FaultyDiceGame::FaultyDiceGame(DiceMistake mistake, const DiceCase& input)
    : row(input.row), column(input.column), mistake_(mistake), input_(input), last_(input.commands.size()) {
  for (int r = 0; r < input.rows(); ++r) std::ranges::copy(input.map[r], cells_[r].begin());
  if (mistake == start_swapped) std::swap(row, column);
  if (mistake == start_counted_from_one) --row, --column;
  if (mistake == faces_start_numbered) die = {.top = 1, .bottom = 6, .east = 3, .west = 4, .north = 2, .south = 5};
  if (mistake == drops_last_command || (mistake == drops_command_1000 && last_ == kMaxCommands)) --last_;
}

bool FaultyDiceGame::is_on_map(int r, int c) const {
  int rows = input_.rows();
  int columns = input_.columns();
  if (mistake_ == bounds_swapped) std::swap(rows, columns);
  if (mistake_ == row_twenty_unreachable) rows = std::min(rows, kMaxSide - 1);
  if (mistake_ == column_twenty_unreachable) columns = std::min(columns, kMaxSide - 1);
  if (mistake_ == bounds_one_too_far) ++rows, ++columns;
  const int first = mistake_ == first_line_unreachable ? 1 : 0;
  return r >= first && r < rows && c >= first && c < columns;
}

void FaultyDiceGame::turn(int command) {
  if (mistake_ == west_rolls_like_east && command == kWest) command = kEast;
  if (mistake_ == south_rolls_like_north && command == kSouth) command = kNorth;
  die = reference::rolled(die, command);
  if (mistake_ != rotates_without_temporary) return;
  (command == kEast ? die.east : command == kWest ? die.west : command == kNorth ? die.north : die.south) = die.top;
}

void FaultyDiceGame::copy() {
  int& cell = cells_[row][column];
  if (mistake_ == copy_keyed_on_die ? die.bottom != 0 : cell == 0) {
    const bool is_start = row == input_.row && column == input_.column;
    if (mistake_ == never_copies_to_cell || (mistake_ == start_cell_never_written && is_start)) return;
    cell = mistake_ == copies_top_to_cell ? die.top : die.bottom;
    if (mistake_ == bottom_cleared_after_copy) die.bottom = 0;
  } else {
    const int old_bottom = std::exchange(die.bottom, cell);
    if (mistake_ != cell_not_cleared) cell = mistake_ == cell_takes_old_bottom ? old_bottom : 0;
  }
}

std::optional<int> FaultyDiceGame::step() {
  if (next_ >= last_) return std::nullopt;
  int command = input_.commands[next_++];
  if (mistake_ == north_south_swapped && command >= kNorth) command = kNorth + kSouth - command;
  if (mistake_ == east_west_swapped && command <= kWest) command = kEast + kWest - command;
  const int r = row + reference::row_step(command);
  const int c = column + reference::column_step(command);
  const bool moves = is_on_map(r, c);
  if (moves || mistake_ == walks_off_map) row = r, column = c;
  if (!moves) {
    if (mistake_ == stops_when_blocked) last_ = 0;
    if (mistake_ == rolls_when_blocked) turn(command);
    if (mistake_ == copies_when_blocked) copy();
    return mistake_ == prints_when_blocked ? std::optional(die.top) : std::nullopt;
  }
  const int old_top = die.top;
  turn(command);
  copy();
  return mistake_ == prints_bottom ? die.bottom : mistake_ == prints_before_rolling ? old_top : die.top;
}

DiceResult faulty_dice(DiceMistake mistake, const DiceCase& input) {
  FaultyDiceGame game(mistake, input);
  DiceResult result{{}, input.map, {}};
  for (std::size_t i = 0; i < input.commands.size(); ++i) {
    if (const auto printed = game.step()) result.tops.push_back(*printed);
  }
  for (int r = 0; r < input.rows(); ++r) {
    for (int c = 0; c < input.columns(); ++c) result.map[r][c] = game.cell(r, c);
  }
  result.faces = game.die;
  return result;
}

}  // namespace rulefuzz::faults
