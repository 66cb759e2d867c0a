// Fills maps and command streams from a drawn mix, and screens them for values that travel.
#pragma once

#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/generators/domains.hpp"

namespace rulefuzz::generators {

struct WalkMix {
  int rows = 1;
  int columns = 1;
  int commands = 1;
  int zero_percent = 0;
  int digits = 9;          // How many different ones the map holds.
  int bump_percent = 100;  // The chance that a command which leaves the map is kept.
  int repeat_percent = 0;  // The chance of going on the same way.
  std::array<int, 4> weights{1, 1, 1, 1};
};

inline constexpr int kZeroShares = 6;
inline constexpr int kSmallWalkPercent = 55;

/// `percentile` chooses the size: the first kSmallWalkPercent have at most 4x4 cells and 60 commands.
WalkMix walk_mix(int percentile, int zero_share, int digits, int max_side, Rng& rng);
DiceCase fill_walk(const WalkMix& mix, Rng& rng);
/// The richest of a few walks.
DiceCase rich_walk(const WalkMix& mix, Rng& rng);

struct Place {
  int row = 0;
  int column = 0;
  bool operator==(const Place&) const = default;
};

/// The start, then the place after each command.
std::vector<Place> path_of(const DiceCase& input);
DiceCase without_blocked(DiceCase input);
/// The most times that a number shown on top had passed between the die and the map.
int longest_journey(const DiceCase& input);

}  // namespace rulefuzz::generators
