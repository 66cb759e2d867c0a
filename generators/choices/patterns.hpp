// Orders for the values of a tape: slopes, runs, periods, palindromes, and values made of earlier ones.
#pragma once

#include <set>

#include "generators/choices/tape.hpp"

namespace rulefuzz::choices {

/// Seeds below this give one classic pattern each, over the whole range of every value.
inline constexpr std::uint64_t kClassicPatterns = 10;

/// Rewrites the numbers and letters, but for those of the `kept` labels. Returns whether there were any. A seed gives
/// a like pattern at any length.
bool apply_patterns(std::vector<Choice>& choices, const std::set<Label>& kept, std::uint64_t seed);

}  // namespace rulefuzz::choices
