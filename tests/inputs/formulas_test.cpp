// The sums, sets and chains of a statement.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

using ::testing::AllOf;

std::string described(const std::string& input, const std::string& sample) {
  return stated_by("Input\n" + input, {sample}).form.text();
}

TEST(StatedFormulas, EachWayToCapASumOverTheTestsIsRead) {
  const auto capped = [](const std::string& cap) {
    return described(
        "The first line has t (1 ≤ t ≤ 50), the number of test cases. Each test case has n and m (1 ≤ n, m ≤ 900). " +
            cap,
        "2\n20 30\n15 7\n");
  };
  const auto both = AllOf(HasSubstr("sum(n) <= 999"), HasSubstr("sum(m) <= 999"));
  EXPECT_THAT(capped("Neither the sum of n nor the sum of m exceeds 999."), both);
  EXPECT_THAT(capped("The sums of n and m over all tests are at most 999."), both);
  EXPECT_THAT(capped("The sum of n and m over all tests is less than 999."), HasSubstr("sum(n+m) < 999"));
  EXPECT_THAT(capped("The sum of n·m over all tests does not exceed 999."), HasSubstr("sum(n*m) <= 999"));
  EXPECT_THAT(described("The first line has t (1 ≤ t ≤ 50), the number of test cases. Each test case has a string s "
                        "(1 ≤ |s| ≤ 80). The total length of s doesn't exceed 99.",
                        "2\nharbor\ntea\n"),
              HasSubstr("sum(len(s)) <= 99"));
}

TEST(StatedFormulas, ASumMayBeFixed) {
  EXPECT_THAT(described("Three integers a, b, c (1 ≤ a, b, c < 180), with a + b + c = 180.", "100 50 30\n"),
              HasSubstr("require a+b+c == 180"));
}

TEST(StatedFormulas, ASetListsItsValuesOrItsEnds) {
  const std::string list = "n (1 ≤ n ≤ 50), and n integers a_i ∈ ";
  EXPECT_THAT(described(list + "\\{-1, 2, 7\\}.", "3\n7 2 7\n"), HasSubstr("{-1, 2, 7}"));
  EXPECT_THAT(described(list + "\\{1, 2, \\dots, 80\\}.", "3\n7 2 7\n"), HasSubstr("a[n] = 1..80"));
}

TEST(StatedFormulas, TwoListsAreComparedCellByCell) {
  EXPECT_THAT(described("The first line has n (1 ≤ n ≤ 50). The second line has n integers a_i. The third line has n "
                        "integers b_i (1 ≤ a_i ≤ b_i ≤ 500).",
                        "3\n5 26 19\n7 27 40\n"),
              HasSubstr("b[i in 0..n-1] = max(1, a[i])..500"));
}

TEST(StatedFormulas, AChainThroughDotsOrdersAListAndLeavesItItsTop) {
  EXPECT_THAT(described("n and m (1 ≤ n ≤ m ≤ 90), and n integers a_i (1 ≤ a_1 < ... < a_n ≤ m).", "3 50\n5 19 26\n"),
              HasSubstr("distinct sorted 1..m\n"));
}

TEST(StatedFormulas, AListBelowItsIndexIsOneOfParents) {
  EXPECT_THAT(described("The first line has n (2 ≤ n ≤ 90). The second line has n-1 integers p_i (0 ≤ p_i < i).",
                        "5\n0 0 2 1\n"),
              HasSubstr("[i in 1..n-1] = 0..i-1"));
}

TEST(StatedFormulas, TexIsReadAsItIsMeant) {
  EXPECT_THAT(described("Two integers $a, b$ ($1 \\le a, b \\le 90$, $a \\not= b$).", "40 7\n"), HasSubstr("a != b"));
  EXPECT_THAT(described("An integer $\\ell$ ($1 \\le \\ell \\le 10 ^ {4}$).", "40\n"), HasSubstr("l = 1..10000"));
  EXPECT_THAT(described("An integer x in the range $-900 \\le x \\le 900$.", "40\n"), HasSubstr("x = -900..900"));
}

TEST(StatedFormulas, TheBoundOfASubtaskIsNoBoundOfAllTests) {
  EXPECT_THAT(
      described("An integer n. In cases worth 30 points, 1 ≤ n ≤ 9. In cases worth 70 points, 1 ≤ n ≤ 800.", "4\n"),
      HasSubstr("n = 1..800"));
}

TEST(StatedFormulas, DigitsAfterThePointMakeNoWord) {
  EXPECT_THAT(described("A number x. It is at most 90, with at most 4 digits after the decimal point.", "1.25\n"),
              HasSubstr("..90.00"));
}

}  // namespace
}  // namespace rulefuzz::test
