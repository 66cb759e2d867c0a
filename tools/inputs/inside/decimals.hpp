// Reals as choices: first how many places one has, and then its digits as a whole number.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace rulefuzz::decimals {

/// The reals of a range that have so many places, counted in the last one. Places that 64 bits cannot hold are 0.
struct Steps {
  Steps(long double low, long double high, int places)
      : unit(std::pow(10.0L, std::min<long double>(places, std::floor(17 - std::log10(std::max({1.0L, -low, high})))))),
        lowest(std::llround(std::ceil(low * unit - 1e-7L))),
        highest(std::llround(std::floor(high * unit + 1e-7L))) {}

  [[nodiscard]] bool empty() const { return lowest > highest; }
  [[nodiscard]] std::int64_t nearest(long double value) const {
    return std::clamp<std::int64_t>(std::llround(value * unit), lowest, highest);
  }

  long double unit;
  std::int64_t lowest;
  std::int64_t highest;
};

/// The fewest and the most places to draw. Where a validator sets no limit, the statement's is unknown, and few are
/// safe.
inline std::pair<int, int> places_to_draw(long double low, long double high, int fewest, int most) {
  constexpr int kMostStated = 20;
  constexpr int kUsual = 2;
  const bool is_stated = most <= kMostStated;
  int first = is_stated ? fewest : std::max(fewest, kUsual);
  while (first < std::min(most, kMostStated) && Steps(low, high, first).empty()) ++first;
  return {first, is_stated ? std::max(first, most) : first};
}

}  // namespace rulefuzz::decimals
