// The optimized die with all of its state in the open, so that a proof can roll it one command at a time.
#pragma once

#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::optimized {

struct Die {
  std::int64_t place = 0;
  std::size_t pose = 0;
  std::array<int, 8> faces = {};
  Map map;
};

/// It takes no notice of the commands.
Die die_at(const DiceCase& start);

/// Returns the top face after each roll.
std::vector<int> roll(Die& die, const std::vector<int>& commands);

Faces faces_of(const Die& die);

}  // namespace rulefuzz::optimized
