// The rolling die, with no branch on the data.
#pragma once

#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::optimized {

/// The input must be legal.
DiceResult roll_dice(const DiceCase& input);

}  // namespace rulefuzz::optimized
