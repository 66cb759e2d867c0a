#include "rulefuzz/generators/dice_passes.hpp"

#include "rulefuzz/generators/dice_edits.hpp"
#include "rulefuzz/reference/dice.hpp"

namespace rulefuzz::generators {
namespace {

using DiceGate = Gate<DiceCase>;

// Passes that try pairs of commands stop here.
constexpr std::size_t kMostCommandsForPairs = 40;

std::size_t length(const DiceGate& gate) { return gate.best().commands.size(); }

// Once a line is wrong every longer stream fails too, so bisection finds that line.
void cut_after_first_wrong_line(DiceGate& gate) {
  for (std::size_t passes = 0; passes + 1 < length(gate);) {
    const std::size_t middle = (passes + length(gate)) / 2;
    if (!gate.attempt_edit([&](DiceCase& input) { input.commands.resize(middle); })) passes = middle;
  }
}

void drop_blocked_commands(DiceGate& gate) { gate.attempt(without_blocked(gate.best())); }

DiceCase cropped(const DiceCase& input, Place first, Place last) {
  DiceCase part{{}, input.row - first.row, input.column - first.column, input.commands};
  for (int r = first.row; r <= last.row; ++r) {
    part.map.emplace_back(input.map[r].begin() + first.column, input.map[r].begin() + last.column + 1);
  }
  return part;
}

void crop_to_visited_box(DiceGate& gate) {
  const DiceCase input = gate.best();
  Place first{input.row, input.column};
  Place last = first;
  for (const Place place : path_of(input)) {
    first = {std::min(first.row, place.row), std::min(first.column, place.column)};
    last = {std::max(last.row, place.row), std::max(last.column, place.column)};
  }
  if (gate.attempt(cropped(input, first, last))) return;
  if (gate.attempt(cropped(input, {first.row, 0}, {last.row, input.columns() - 1}))) return;
  gate.attempt(cropped(input, {0, first.column}, {input.rows() - 1, last.column}));
}

// The walk starts where the prefix ended, on the map as it was or as the prefix left it.
bool attempt_without_prefix(DiceGate& gate, std::size_t count) {
  DiceCase rest = gate.best();
  reference::DiceGame game(rest);
  for (std::size_t i = 0; i < count; ++i) game.obey(rest.commands[i]);
  erase_run(rest.commands, 0, count);
  std::swap(rest.map[rest.row][rest.column], rest.map[game.row][game.column]);
  rest.row = game.row;
  rest.column = game.column;
  game.map[game.row][game.column] = 0;
  return gate.attempt(rest) || gate.attempt({game.map, game.row, game.column, rest.commands});
}

void drop_prefix_by_moving_start(DiceGate& gate) {
  for (std::size_t kept = 1; kept < length(gate); kept += 1 + kept / 8) {
    if (attempt_without_prefix(gate, length(gate) - kept)) break;
  }
  for (std::size_t count = 1; count < std::min<std::size_t>(length(gate), 5); ++count)
    attempt_without_prefix(gate, count);
}

void drop_commands(DiceGate& gate) {
  delete_adaptively([&] { return length(gate); },
                    [&](std::size_t first, std::size_t count) {
                      return gate.attempt_edit([&](DiceCase& input) { erase_run(input.commands, first, count); });
                    });
}

void drop_loops(DiceGate& gate) {
  if (length(gate) > 4 * kMostCommandsForPairs) return;
  for (std::size_t first = 0; first < length(gate); ++first) {
    const std::vector<Place> path = path_of(gate.best());
    for (std::size_t end = std::min(length(gate), first + 16); end > first + 1; --end) {
      if (path[end] != path[first]) continue;
      if (gate.attempt_edit([&](DiceCase& input) { erase_run(input.commands, first, end - first); })) break;
    }
  }
}

void drop_opposite_pairs(DiceGate& gate) {
  if (length(gate) > kMostCommandsForPairs) return;
  for (std::size_t a = 0; a < length(gate); ++a) {
    for (std::size_t b = a + 1; b < length(gate); ++b) {
      if (((gate.best().commands[a] - 1) ^ (gate.best().commands[b] - 1)) != 1) continue;
      gate.attempt_edit([&](DiceCase& input) {
        erase_run(input.commands, b);
        erase_run(input.commands, a);
      });
    }
  }
}

// With the steps that cross the line, or with the commands as they are.
void drop_rows_and_columns(DiceGate& gate) {
  const auto attempt_both = [&](DiceCase rest) {
    if (gate.attempt(rest)) return;
    rest.commands = gate.best().commands;
    gate.attempt(rest);
  };
  for (int row = gate.best().rows() - 1; row >= 0 && gate.best().rows() > 1; --row)
    attempt_both(without_row(gate.best(), row));
  for (int column = gate.best().columns() - 1; column >= 0 && gate.best().columns() > 1; --column) {
    attempt_both(without_column(gate.best(), column));
  }
}

std::vector<int*> digits_of(DiceCase& input) {
  std::vector<int*> digits;
  for (auto& row : input.map) {
    for (int& cell : row) {
      if (cell != 0) digits.push_back(&cell);
    }
  }
  return digits;
}

std::size_t count_digits(DiceCase input) { return digits_of(input).size(); }

void clear_cells(DiceGate& gate) {
  delete_adaptively([&] { return count_digits(gate.best()); },
                    [&](std::size_t first, std::size_t count) {
                      return gate.attempt_edit([&](DiceCase& input) {
                        const std::vector<int*> digits = digits_of(input);
                        for (std::size_t i = first; i < first + count; ++i) *digits[i] = 0;
                      });
                    });
}

void relabel_values(DiceGate& gate) {
  for (int from = 2; from <= 9; ++from) {
    for (int to = 1; to < from; ++to) {
      for (const bool exchange : {false, true}) {
        gate.attempt_edit([&](DiceCase& input) {
          for (int* digit : digits_of(input)) *digit = *digit == from ? to : exchange && *digit == to ? from : *digit;
        });
      }
    }
  }
  for (std::size_t i = 0; i < count_digits(gate.best()); ++i)
    gate.attempt_edit([&](DiceCase& input) { *digits_of(input)[i] = 1; });
}

// Where the length itself is the trouble, a plain stream lets the map shrink.
void simplify_commands(DiceGate& gate) {
  for (std::size_t block = length(gate); block > 0 && block * kMostCommandsForPairs >= length(gate); block /= 2) {
    for (std::size_t first = 0; first < length(gate); first += block) {
      for (int command = kEast; command < kSouth; ++command) {
        const auto fill = [&](DiceCase& input) {
          for (std::size_t i = first; i < std::min(first + block, input.commands.size()); ++i)
            input.commands[i] = command;
        };
        if (gate.attempt_edit(fill)) break;
      }
    }
  }
}

// Bumping into a wall changes nothing, so on a two-cell map only the last few commands count.
void keep_only_the_length(DiceGate& gate) {
  if (length(gate) <= kMostCommandsForPairs) return;
  DiceCase idle{{{0, 0}}, 0, 1, std::vector<int>(length(gate), kEast)};
  if (gate.attempt({{{0}}, 0, 0, idle.commands})) return;
  idle.commands.back() = kWest;
  gate.attempt(idle);
}

void move_start(DiceGate& gate) {
  for (const Place step : {Place{-1, 0}, Place{0, -1}, Place{1, -1}, Place{-1, 1}}) {
    DiceCase input = gate.best();
    if (!input.holds(input.row + step.row, input.column + step.column)) continue;
    std::swap(input.map[input.row][input.column], input.map[input.row + step.row][input.column + step.column]);
    gate.attempt({input.map, input.row + step.row, input.column + step.column, input.commands});
  }
}

void try_symmetries(DiceGate& gate) {
  const DiceCase start = gate.best();
  for (int symmetry = 1; symmetry < 8; ++symmetry) gate.attempt(reflected(start, symmetry));
}

}  // namespace

std::vector<Pass<DiceCase>> dice_passes() {
  return {{"cut_after_first_wrong_line", cut_after_first_wrong_line},
          {"drop_blocked_commands", drop_blocked_commands},
          {"drop_prefix_by_moving_start", drop_prefix_by_moving_start},
          {"keep_only_the_length", keep_only_the_length},
          {"crop_to_visited_box", crop_to_visited_box},
          {"drop_rows_and_columns", drop_rows_and_columns},
          {"drop_loops", drop_loops},
          {"drop_commands", drop_commands},
          {"drop_opposite_pairs", drop_opposite_pairs},
          {"clear_cells", clear_cells},
          {"relabel_values", relabel_values},
          {"try_symmetries", try_symmetries},
          {"simplify_commands", simplify_commands},
          {"move_start", move_start}};
}

}  // namespace rulefuzz::generators
