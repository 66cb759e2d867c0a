// Changes to a dice case that keep as much of its walk as they can.
#pragma once

#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::generators {

struct Place {
  int row = 0;
  int column = 0;
  bool operator==(const Place&) const = default;
};

/// The start, then the place after each command.
std::vector<Place> path_of(const DiceCase& input);

DiceCase without_blocked(DiceCase input);
/// These also drop the steps that cross the row or column. The map must have another.
DiceCase without_row(const DiceCase& input, int row);
DiceCase without_column(const DiceCase& input, int column);

/// The same walk seen in a mirror or across the diagonal. `symmetry` is 0 to 7, and 0 changes nothing.
DiceCase reflected(DiceCase input, int symmetry);

}  // namespace rulefuzz::generators
