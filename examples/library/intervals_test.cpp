// The rule: how many points a list of intervals covers.
#include <algorithm>
#include <rulefuzz/engine/gtest.hpp>
#include <set>

namespace {

using Intervals = std::vector<std::pair<int, int>>;  // Each is a start and a length.

int count_points(const Intervals& intervals) {
  std::set<int> points;
  for (const auto& [start, length] : intervals) {
    for (int i = 0; i < length; ++i) points.insert(start + i);
  }
  return static_cast<int>(points.size());
}

template <bool kHasBug>
int sweep(Intervals intervals) {
  std::sort(intervals.begin(), intervals.end());
  int covered = 0;
  int reach = 0;
  for (const auto& [start, length] : intervals) {
    covered += kHasBug ? start + length - std::max(start, reach) : std::max(0, start + length - std::max(start, reach));
    reach = std::max(reach, start + length);
  }
  return covered;
}

rc::Gen<Intervals> intervals() {
  return rc::gen::container<Intervals>(rc::gen::pair(rc::gen::inRange(0, 100), rc::gen::inRange(1, 20)));
}

TEST(Intervals, SweepAgrees) { EXPECT_TRUE(rulefuzz::agree(intervals(), count_points, sweep<false>)); }

// The bug shows where one interval lies inside another.
TEST(Intervals, PlantedBug) {
  EXPECT_TRUE(rulefuzz::agree(intervals(), count_points, sweep<true>, {.candidate_name = "sweep<true>"}));
}

}  // namespace
