#include "generators/language/parents.hpp"

#include <algorithm>
#include <numeric>

namespace rulefuzz::language {

std::vector<Graft> grafts_for_cycles(const std::vector<Wide>& parents, Wide first) {
  const auto is_a_vertex = [&](Wide parent) { return parent >= first && parent - first < Wide{parents.size()}; };
  std::vector<std::size_t> starts(parents.size());
  std::iota(starts.begin(), starts.end(), 0);
  std::stable_partition(starts.begin(), starts.end(), [&](std::size_t cell) { return !is_a_vertex(parents[cell]); });

  std::vector<Graft> grafts;
  std::vector<std::size_t> walk_through(parents.size(), SIZE_MAX);
  Wide rooted = first - 1;
  for (const std::size_t start : starts) {
    for (std::size_t cell = start; walk_through[cell] == SIZE_MAX;) {
      walk_through[cell] = start;
      if (!is_a_vertex(parents[cell])) break;
      const auto above = static_cast<std::size_t>(parents[cell] - first);
      if (walk_through[above] == start) grafts.push_back({cell, rooted});
      cell = above;
    }
    rooted = first + Wide{start};
  }
  return grafts;
}

}  // namespace rulefuzz::language
