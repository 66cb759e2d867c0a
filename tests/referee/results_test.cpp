// How the results of functions, and lines in any order, are compared.
#include "tests/common/harness.hpp"
#include "tools/referee/words.hpp"

namespace rulefuzz::test {
namespace {

TEST(Results, NumbersCompareByValueAndOnlyRealsHaveATolerance) {
  using Kind = judge::Type::Kind;
  EXPECT_TRUE(are_alike("[2, 0.5]", "[2.0,0.500001]", {.result = Kind::unknown}));
  EXPECT_FALSE(are_alike("1000000", "1000001.0", {.result = Kind::unknown}));
  EXPECT_TRUE(are_alike("1000000", "1000001", {.result = Kind::real}));
  EXPECT_FALSE(are_alike("100000000000000000000001", "100000000000000000000002", {.result = Kind::integer}));
  EXPECT_FALSE(are_alike("\"1\"", "1", {.result = Kind::unknown}));
}

TEST(Results, InAnyOrderRepeatsCountAndOnlyDeepGoesWithinItems) {
  const WordRules items{.any_order = AnyOrder::items, .result = judge::Type::Kind::integer};
  const WordRules deep{.any_order = AnyOrder::deep, .result = judge::Type::Kind::integer};
  EXPECT_TRUE(are_alike("[[1,2],[3]]", "[[3],[1,2]]", items));
  EXPECT_FALSE(are_alike("[[1,2],[3]]", "[[3],[2,1]]", items));
  EXPECT_TRUE(are_alike("[[1,2],[3]]", "[[3],[2,1]]", deep));
  EXPECT_FALSE(are_alike("[1,1,2]", "[1,2,2]", deep));
}

TEST(Results, AProgramsLinesMayChangePlacesButItsWordsStayOnTheirLine) {
  EXPECT_TRUE(are_alike("1 2\n3\n", "3\n1  2\n", {.any_order = AnyOrder::items}));
  EXPECT_FALSE(are_alike("1 2\n3\n", "1\n2 3\n", {.any_order = AnyOrder::items}));
  EXPECT_FALSE(are_alike("1 2\n3\n", "3\n2 1\n", {.any_order = AnyOrder::items}));
  EXPECT_TRUE(are_alike("1 2\n3\n", "3\n2 1\n", {.any_order = AnyOrder::deep}));
}

}  // namespace
}  // namespace rulefuzz::test
