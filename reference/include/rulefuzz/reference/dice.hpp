// The die that rolls over a map.
#pragma once

#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::reference {

constexpr int row_step(int command) { return command == kSouth ? 1 : command == kNorth ? -1 : 0; }
constexpr int column_step(int command) { return command == kEast ? 1 : command == kWest ? -1 : 0; }

/// The faces after a quarter turn toward `command`.
Faces rolled(const Faces& die, int command);

struct DiceGame {
  explicit DiceGame(const DiceCase& start) : map(start.map), row(start.row), column(start.column) {}

  /// Returns false, and changes nothing, if the command would leave the map.
  bool obey(int command);

  Map map;
  int row;
  int column;
  Faces die;
};

DiceResult roll_dice(const DiceCase& input);

}  // namespace rulefuzz::reference
