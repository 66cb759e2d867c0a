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

TEST(StatedFormulas, AnOrderMayDescendOrBeOfAFewValues) {
  const std::string list = "n (1 ≤ n ≤ 50), and n integers a_i (0 ≤ a_i ≤ 900). ";
  for (const char* order : {"They come in descending order.", "a_i ≥ a_{i+1}."})
    EXPECT_THAT(described(list + order, "4\n90 70 70 20\n"), HasSubstr("require sorted(-a[i] for")) << order;
  EXPECT_THAT(described(list + "a_i ≠ a_{i+1}.", "4\n90 70 90 20\n"), HasSubstr("a[i] != a[i-1]"));
  EXPECT_THAT(described("Three integers p_1, p_2, p_3 (0 ≤ p_1 < p_2 < p_3 ≤ 900). Each p_i is a place.", "40 70 90\n"),
              HasSubstr("require p < p2 < p3"));
}

TEST(StatedFormulas, ASumMayBeWrittenWithDots) {
  EXPECT_THAT(
      described("n (1 ≤ n ≤ 50), and n integers a_i (1 ≤ a_i ≤ 900). a_1 + a_2 + ... + a_n ≤ 950.", "3\n40 10 70\n"),
      HasSubstr("require sum(a) <= 950"));
}

TEST(StatedFormulas, AParityIsOfEachCellOrOfALength) {
  EXPECT_THAT(described("An integer n (1 ≤ n ≤ 50). n may be odd.", "3\n"), Not(HasSubstr("%")));
  EXPECT_THAT(described("n (1 ≤ n ≤ 50), and n odd integers a_i (1 ≤ a_i ≤ 900).", "3\n41 11 71\n"),
              HasSubstr("all(a[i] % 2 != 0 for"));
  EXPECT_THAT(described("A string s (2 ≤ |s| ≤ 80). The length of s is even.", "harbor\n"),
              HasSubstr("len(s) % 2 == 0"));
}

TEST(StatedFormulas, APrimeMayHaveToPassAnotherValue) {
  EXPECT_THAT(described("Two integers y and p (1 ≤ y < p ≤ 12). p is prime.", "4 7\n"),
              AllOf(HasSubstr("{2, 3, 5, 7, 11}"), HasSubstr("require y+1 <= p")));
}

TEST(StatedFormulas, RealsMayHaveToDiffer) {
  EXPECT_THAT(described("Two numbers x and y (0 ≤ x < y ≤ 90).", "1.5 7.5\n"), HasSubstr("x+0.1"));
}

TEST(StatedFormulas, ALengthMayBeAPowerOfTwo) {
  EXPECT_THAT(described("The first line has n (0 ≤ n ≤ 9). The second line has 2^n integers a_i (0 ≤ a_i ≤ 90).",
                        "2\n50 60 50 80\n"),
              HasSubstr("a[2^n]"));
}

TEST(StatedFormulas, TheCaseOfANameMayChangeInItsBound) {
  EXPECT_THAT(described("An integer N (4 ≤ n ≤ 3000), and N integers.", "4\n50 60 50 80\n"), HasSubstr("N = 4..3000"));
}

TEST(StatedFormulas, TheLengthOfATextIsThatOfAllItsWords) {
  EXPECT_THAT(
      described("The first line has n (1 ≤ n ≤ 9). Each of the next n lines has a text of at most 40 characters.",
                "3\nthe tide is out\nlamps\nrope and ink\n"),
      HasSubstr(")) <= 37"));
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

TEST(StatedFormulas, AUnitIsNoFactorAndASummandMayHaveALongName) {
  EXPECT_THAT(described("무게 w가 주어진다. w는 500g이하이다.", "40\n"), HasSubstr("..500"));
  EXPECT_THAT(described("n, red and blue (0 ≤ n, red, blue ≤ 90; red + blue = n).", "9 2 7\n"),
              HasSubstr("red+blue == n"));
}

TEST(StatedFormulas, AnIntervalMayHaveTheNamesOfIndices) {
  EXPECT_THAT(described("첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 90) 다음 M개의 줄에 i j가 주어진다. i번째부터 "
                        "j번째까지 뒤집는다. (1 ≤ i ≤ j ≤ N)",
                        "5 3\n1 2\n3 3\n2 5\n"),
              HasSubstr("j = max(1, i)..N"));
}

TEST(StatedFormulas, ADenialEndsWithItsClause) {
  const std::string list = "n (1 ≤ n ≤ 50), and n integers a_i (-900 ≤ a_i ≤ 900). ";
  EXPECT_THAT(described(list + "They are distinct, and all may be negative.", "3\n40 -10 70\n"), HasSubstr("distinct"));
  EXPECT_THAT(described(list + "They are not necessarily distinct.", "3\n40 -10 70\n"), Not(HasSubstr("distinct")));
}

TEST(StatedFormulas, EachTestMayStartWithItsNumber) {
  EXPECT_THAT(
      described("p (1 ≤ p ≤ 90), and p lines with the data set number k and n (1 ≤ n ≤ 500).", "3\n1 40\n2 7\n3 19\n"),
      HasSubstr("k = i"));
}

TEST(StatedFormulas, TheCellsOfOneKindMayBeCounted) {
  const std::string sample = "3\n1 0 2\n0 1 0\n2 1 1\n";
  EXPECT_THAT(described("n (2 ≤ n ≤ 50). Then n lines of n integers. There are at most 7 shops.", sample),
              HasSubstr("count(g, 2) <= 7"));
  EXPECT_THAT(
      described("첫째 줄에 N이 주어진다. (2 ≤ N ≤ 50) 다음 N개의 줄에 지도가 주어진다. 집의 개수는 2N개를 넘지 않는다. "
                "가게의 개수는 2 이상 7 이하이다.",
                sample),
      ::testing::AllOf(HasSubstr("count(g, 1) <= 2*N"), HasSubstr("2 <= count(g, 2)"), HasSubstr("count(g, 2) <= 7")));
}

TEST(StatedFormulas, DigitsAfterThePointMakeNoWord) {
  EXPECT_THAT(described("A number x. It is at most 90, with at most 4 digits after the decimal point.", "1.25\n"),
              HasSubstr("..90.00"));
}

TEST(StatedFormulas, AnXBetweenTwoNamesInABoundMultipliesThem) {
  const std::string text = "Input\nThe line has c and d (1 ≤ c ≤ 100, 1 ≤ d ≤ 5000, c x d ≤ 9000).";
  EXPECT_THAT(stated_by(text, {"3 7\n"}).form.text(), HasSubstr("require c*d <= 9000"));
}

}  // namespace
}  // namespace rulefuzz::test
