// What a layout costs to write down. The cheapest that explains the samples is the likeliest.
#pragma once

#include "tools/inputs/guess/layout.hpp"

namespace rulefuzz::guess {

inline constexpr int kCostOfAPart = 10;

int cost_of(const Part& part, std::size_t samples);

/// What a whole layout costs beyond its parts, where it could fit so many samples by chance.
int cost_of_chance(const Layout& layout, std::size_t samples);

/// For the counts that are 1 in every sample. Nothing if the layout is not to be believed at all.
std::optional<int> cost_of_what_is_not_shown(const Layout& layout, const std::vector<std::vector<Sighting>>& by_sample);

}  // namespace rulefuzz::guess
