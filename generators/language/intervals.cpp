#include "generators/language/intervals.hpp"

#include <algorithm>
#include <numeric>

namespace rulefuzz::language {

bool are_apart(std::vector<Interval> intervals) {
  std::sort(intervals.begin(), intervals.end(), [](const Interval& a, const Interval& b) { return a.first < b.first; });
  const auto meet = [](const Interval& a, const Interval& b) { return b.first <= a.last; };
  return std::adjacent_find(intervals.begin(), intervals.end(), meet) == intervals.end();
}

void move_apart(std::vector<Interval>& intervals, Interval room) {
  std::vector<Wide> ends;
  for (const auto& [first, last] : intervals) {
    ends.push_back(first);
    if (last != first) ends.push_back(last);
  }
  std::sort(ends.begin(), ends.end());
  const std::size_t size = ends.size();
  for (std::size_t at = 0; at < size; ++at) ends[at] = std::max(ends[at], at == 0 ? room.first : ends[at - 1] + 1);
  for (std::size_t at = size; at-- > 0;) ends[at] = std::min(ends[at], at + 1 == size ? room.last : ends[at + 1] - 1);

  std::vector<std::size_t> ranked(intervals.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  std::stable_sort(ranked.begin(), ranked.end(),
                   [&](std::size_t a, std::size_t b) { return intervals[a].first < intervals[b].first; });
  std::size_t next = 0;
  for (const std::size_t place : ranked) {
    const std::size_t count = intervals[place].first == intervals[place].last ? 1 : 2;
    intervals[place] = {ends[next], ends[next + count - 1]};
    next += count;
  }
}

}  // namespace rulefuzz::language
