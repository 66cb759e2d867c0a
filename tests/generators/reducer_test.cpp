// The passes over choices, on their own: with no fresh search, enumeration or wandering.
#include <numeric>

#include "generators/choices/draw.hpp"
#include "tests/generators/described.hpp"

namespace rulefuzz::test {
namespace {

Failure<Input, bool> reduced(const std::string& shape, const std::string& start,
                             const std::function<bool(const std::string&)>& fails) {
  const auto maker = maker_of(shape);
  Domain<Input> domain = choices::domain_of(maker);
  domain.last_resorts.clear();
  domain.enumerator = {};
  const Trial<Input, bool> trial = trial_of(domain, fails);
  return reduce(trial, Examiner(trial).examine(maker->read_or_empty(start)).value(), {1, kForever, 0, 0});
}

std::string shrunk(const std::string& shape, const std::string& start,
                   const std::function<bool(const Numbers&)>& fails) {
  return reduced(shape, start, [&](const std::string& text) { return fails(numbers_in(text)); }).input.text();
}

TEST(Passes, IndicesFollowDeletedElements) {
  EXPECT_EQ(shrunk("n = 1..9\na[n] = 1..99\nk = 1..n", "6  5 9 4 77 3 8  4",
                   [](const Numbers& all) { return all[all.back()] == 77; }),
            "1\n77\n1\n");
}

TEST(Passes, AGridIsCroppedWithItsCoordinates) {
  const auto lies_below_a_seven = [](const Numbers& all) {
    return all[2] > 0 && all[4 + (all[2] - 1) * all[1] + all[3]] == 7;
  };
  EXPECT_EQ(shrunk("n = 1..9, m = 1..9, x = 0..n-1, y = 0..m-1\ng[n][m] = 0..9",
                   "4 4 2 2  1 2 3 4  5 6 7 8  9 1 2 3  4 5 6 8", lies_below_a_seven),
            "2 1 1 0\n7\n0\n");
}

TEST(Passes, TreesStayTreesAndValuesMoveTogether) {
  EXPECT_EQ(shrunk("n = 1..9\ne = tree(n) weights 1..99", "5  1 2 7  2 3 8  3 4 50  4 5 9",
                   [](const Numbers& all) { return std::ranges::count(all, 50) > 0; }),
            "2\n1 2 50\n");
  EXPECT_EQ(shrunk("a = 1..1e18, b = 1..1e18", "900000000000000001 900000000000000000",
                   [](const Numbers& all) { return all[0] == all[1] + 1; }),
            "2 1\n");
}

TEST(Passes, NeighboursMergeAndPairsGo) {
  const auto adds_up_to = [](std::int64_t total) {
    return [=](const Numbers& all) { return std::accumulate(all.begin() + 1, all.end(), std::int64_t{0}) == total; };
  };
  EXPECT_EQ(shrunk("n = 1..30\na[n] = 1..99", "20  1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 1 2", adds_up_to(93)),
            "1\n93\n");
  const auto is_odd_and_marked = [](const Numbers& all) { return all[0] % 2 == 1 && all[1 + all[0] / 2] == 1; };
  EXPECT_EQ(shrunk("n = 1..30\na[n] = 0..1", "9  0 0 0 0 1 0 0 0 0", is_odd_and_marked), "1\n1\n");
}

TEST(Passes, AHugeFailureIsCutByHalvesInFewRuns) {
  std::string start = "60000";
  for (int i = 0; i < 60000; ++i) start += i == 12345 ? " 777777" : i == 54321 ? " 888888" : " 5";
  std::size_t bytes = 0;
  const auto failure = reduced("n = 1..1e6\na[n] = 0..1e6", start, [&](const std::string& text) {
    bytes += text.size();
    return contains(text, " 888888") && contains(text, "777777");
  });
  EXPECT_EQ(failure.input.text(), "2\n777777 888888\n");
  EXPECT_LT(bytes, 30 * start.size());
}

TEST(Proofs, AreClaimedOnlyWhereNothingSmallerFails) {
  const auto minimality = [](const std::string& shape, const std::string& start,
                             const std::function<bool(const std::string&)>& fails) {
    const auto maker = maker_of(shape);
    const Trial<Input, bool> trial = trial_of(choices::domain_of(maker), fails);
    return reduce(trial, Examiner(trial).examine(maker->read_or_empty(start)).value(), {1, kForever}).minimality;
  };
  const auto has_three = [](const std::string& text) { return text[0] >= '3'; };
  EXPECT_EQ(minimality("n = 1..9\na[n] = 0..3", "3 1 1 1", has_three), Minimality::proven);
  EXPECT_EQ(minimality("n = 1..9\na[n] = 0..3", "3 1 1 1",
                       [&](const std::string& text) {
                         return text[0] == '1' ? throw std::runtime_error("") : has_three(text);
                       }),
            Minimality::local);
  EXPECT_EQ(minimality("s[1..60] = \"ab\"", "aaaaaaaaabbaa", [](const std::string& text) { return text.size() > 13; }),
            Minimality::local);
  EXPECT_EQ(minimality("n = 1..1e9", "777777", [](const std::string& text) { return text == "777777\n"; }),
            Minimality::local);
}

TEST(Enumerator, SkipsNothingWhereALaterKindIsShorter) {
  const auto domain = choices::domain_of(maker_of("n = 1..9\nrepeat n:\n  either: 1, a = 0..1, b = 0..1\n  or: 2"));
  EXPECT_EQ(domain.enumerator.count_below(4, 1000), 2);
  EXPECT_EQ(domain.enumerator.count_below(5, 1000), 2 + 4 + 1);
}

}  // namespace
}  // namespace rulefuzz::test
