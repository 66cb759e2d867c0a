// What a statement says of the lines.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

TEST(StatedLines, TheyOverruleACheaperLayout) {
  // By itself, the first value would count the two lines after it.
  const Words sample{"2 3\n4 3\n5 2\n"};
  for (const char* text :
       {"Input\nThe first line has a and b. The second line has c and d. The third line has e and f (1 ≤ a, b, c, d, "
        "e, f ≤ 9).",
        "입력\n첫째 줄에 a, b가, 둘째 줄에 c, d가, 셋째 줄에 e, f가 주어진다. (1 ≤ a, b, c, d, e, f ≤ 9)"}) {
    EXPECT_EQ(stated_by(text, sample).form.text(), "a = 1..9, b = 1..9\nc = 1..9, d = 1..9\ne = 1..9, f = 1..9\n")
        << text;
  }
}

TEST(StatedLines, ARunFromOneLineToAnotherIsCountedByTheirDifference) {
  const statement::StatedForm stated = stated_by(
      "입력\n첫째 줄에 N, M이 주어진다. (1 ≤ N, M ≤ 99) 둘째 줄부터 N+1번째 줄까지 x가 주어진다. N+2번째 줄부터 "
      "N+M+1번째 줄까지 y가 "
      "주어진다. (1 ≤ x, y ≤ 50)",
      {"2 2\n7\n7\n9\n9\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("repeat N:\n  x = 1..50\nrepeat M:\n  y = 1..50"));
}

TEST(StatedLines, TheLinesOfATestRepeatTogether) {
  const statement::StatedForm stated = stated_by(
      "Input\nThe first line has the number of test cases t (1 ≤ t ≤ 9). The first line of each test case has k, and "
      "the second line "
      "has n (1 ≤ k, n ≤ 14).",
      {"2\n1\n3\n2\n3\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("repeat t:\n  k = 1..14\n  n = 1..14"));
}

TEST(StatedLines, ACountMayHaveAnyFormulaThatIsWritten) {
  EXPECT_THAT(stated_by("Input\nThe first line has n (1 ≤ n ≤ 9). The next 3n lines have x (0 ≤ x ≤ 50).",
                        {"2\n9\n8\n9\n7\n8\n9\n"})
                  .form.text(),
              HasSubstr("repeat 3*n:"));
}

TEST(StatedLines, EachKindOfQueryHasItsOwnValues) {
  const statement::StatedForm stated = stated_by(
      "Input\nThe first line has n and q (1 ≤ n, q ≤ 99). The next q lines have one query each.\n1 p x : adds (1 ≤ p ≤ "
      "n, -7000 ≤ x ≤ "
      "7000)\n2 l r : sums (1 ≤ l ≤ r ≤ n)",
      {"8 3\n1 3 -50\n2 1 8\n1 4 6\n"});
  EXPECT_THAT(stated.form.text(), ::testing::AllOf(HasSubstr(R"("1", p = 1..n, x = -7000..7000)"),
                                                   HasSubstr(R"("2", l = 1..n, r = max(1, l)..n)")));
}

TEST(StatedLines, KindsMayBeToldByTheValueOfAName) {
  const statement::StatedForm stated = stated_by(
      "Input\nThe first line has n and q (1 ≤ n, q ≤ 99). The next q lines have queries t, a, b (1 ≤ a ≤ n). If t = 1, "
      "then -500 ≤ b ≤ "
      "500. If t = 2, then a ≤ b ≤ n.",
      {"8 3\n1 3 -50\n2 1 8\n1 4 60\n"});
  EXPECT_THAT(stated.form.text(), ::testing::AllOf(HasSubstr("b = -500..500\n"), HasSubstr("..min(500, n)\n")));
}

TEST(StatedLines, TheyMayBeNumberedOrBeNamedLast) {
  EXPECT_THAT(
      stated_by("Input\nLine 1: n and m (1 ≤ n, m ≤ 90)\nLines 2..m+1: x (10 ≤ x ≤ 99)", {"2 2\n11\n30\n"}).form.text(),
      HasSubstr("repeat m:"));
  EXPECT_THAT(stated_by("입력\n상자의 수 N과 수레의 수가 첫 줄에 주어진다.\n제한\n1 ≤ N ≤ 700", {"40 3\n"}).form.text(),
              HasSubstr("N = 1..700"));
}

TEST(StatedLines, TheLastOfTheSamplesClosesTheInputIfItIsQuoted) {
  EXPECT_THAT(stated_by("Input\nEach line has a word of at most 20 letters. The word STOP ends the input.",
                        {"harbor\ntea\nlamp\nSTOP\n"})
                  .form.text(),
              ::testing::EndsWith("\n\"STOP\"\n"));
}

TEST(StatedLines, ATriangleMayStandOnItsTip) {
  const std::string text = "Input\nThe first line has n (2 ≤ n ≤ 90). The next n-1 lines have digits 0 and 1.";
  EXPECT_THAT(stated_by(text, {"5\n1 1 0 1\n0 0 1\n0 1\n1\n", "4\n1 0 0\n1 1\n0\n"}).form.text(),
              HasSubstr("list n-1-i+1 of"));
  EXPECT_THAT(stated_by(text, {"5\n1\n0 1\n0 0 1\n1 1 0 1\n", "4\n0\n1 1\n1 0 0\n"}).form.text(),
              HasSubstr("list i of"));
}

TEST(StatedLines, ALengthMayBeASumOfCounts) {
  const std::string counts = "Input\nThe first line has n and m (1 ≤ n, m ≤ 90). ";
  EXPECT_THAT(stated_by(counts + "The second line has n + m integers.", {"4 2\n50 17 31 8 12 40\n"}).form.text(),
              HasSubstr("[n+m] = "));
  EXPECT_THAT(stated_by(counts + "The second line has a word of length n + m.", {"4 2\nplanet\n"}).form.text(),
              HasSubstr("[n+m] = \""));
}

TEST(StatedLines, AClosingLineTakesThePlaceOfATestsFirst) {
  const std::string text =
      "Input\nEach round starts with n, m and p (1 ≤ n, m, p ≤ 90). Then n lines follow. The input ends with 0 0 0.";
  EXPECT_THAT(stated_by(text, {"2 17 5\n1 2\n3 4\n0 0 0\n"}).form.text(), ::testing::StartsWith("repeat 1"));
}

TEST(StatedLines, AValueMayBeCalledI) {
  EXPECT_THAT(stated_by("입력\n첫째 줄에 n, m이 주어진다. (2 ≤ n, m ≤ 900) 다음 m줄에는 상자 번호 i, 무게 w가 "
                        "주어진다. (2 ≤ i ≤ n, 1 ≤ w ≤ 70)",
                        {"6 3\n2 2\n3 4\n5 6\n"})
                  .form.text(),
              HasSubstr("i = 2..n, w = 1..70"));
}

TEST(StatedLines, TestsAreFoundThoughTheirCountFitsManyRunsOfLines) {
  const std::string text =
      "Input\nThe first line has t (1 ≤ t ≤ 50). Then there are n, m and k (2 ≤ n, m, k ≤ 90). The next line has three "
      "integers a, b and c (1 ≤ a, b, c ≤ n). The next m lines have three integers u, v and w (1 ≤ u, v, w ≤ 90). The "
      "next k lines have one integer x (1 ≤ x ≤ n).";
  const std::string sample =
      "2\n4 4 2\n1 2 3\n2 4 4\n3 4 2\n1 3 1\n2 4 5\n4\n3\n"
      "6 11 2\n1 2 3\n3 4 5\n1 4 1\n1 2 6\n3 4 4\n3 4 4\n3 4 5\n1 5 4\n3 4 3\n1 3 4\n2 3 4\n3 6 1\n6\n5\n";
  EXPECT_THAT(stated_by(text, {sample}).form.text(), ::testing::StartsWith("t = 1..50\nrepeat t:\n  n = 2..90, m = "));
}

TEST(StatedLines, ASentenceMayCountTheTestsAndSpeakOfEach) {
  const std::string text =
      "Input\nThe first line has t (1 ≤ t ≤ 11), the number of test cases, followed by each test case. The next line "
      "has n (1 ≤ n ≤ 90). Each of the next n lines has x and y (1 ≤ x, y ≤ 70).";
  EXPECT_THAT(stated_by(text, {"1\n3\n21 10\n40 30\n50 11\n"}).form.text(), HasSubstr("repeat t:\n  n = 1..90"));
}

TEST(StatedLines, ALineThatIsNamedAgainIsNoOtherLine) {
  const std::string text =
      "입력\n첫째 줄에 나무의 개수 N, 길의 길이 L이 주어진다. (0 ≤ N ≤ 50, 100 ≤ L ≤ 900) 둘째 줄에 나무의 위치가 "
      "주어진다. "
      "N = 0인 경우 둘째 줄은 빈 줄이다.";
  const statement::StatedForm stated = stated_by(text, {"3 800\n622 411 201\n"});
  EXPECT_THAT(stated.form.text(), ::testing::StartsWith("N = 0..50, L = 100..900\n"));
  EXPECT_THAT(stated.unread, ::testing::IsEmpty());
}

TEST(StatedLines, LinesFromTheSecondToNPlusTwoAreNPlusOne) {
  const std::string text =
      "입력\n첫 번째 줄에 N이 주어진다. (1 ≤ N ≤ 900) 두 번째 줄부터 N + 2번째 줄까지 A, B가 주어진다. (0 ≤ A, B ≤ 70)";
  EXPECT_THAT(stated_by(text, {"3\n10 3\n3 2\n9 1\n3 0\n"}).form.text(), HasSubstr("repeat N+1:"));
}

TEST(StatedLines, ALargeNumberMayCloseTheInput) {
  const std::string text = "Input\nEach line has a weight w (1 ≤ w ≤ 200). The input ends with 9999.";
  EXPECT_THAT(stated_by(text, {"10\n12\n30\n20\n9999\n"}).form.text(), HasSubstr("w = 1..200\n\"9999\""));
}

TEST(StatedLines, AListOfNumbersWithNoCountIsAGap) {
  const std::string start =
      "Input\nThe first line has k (1 ≤ k ≤ 10). The second line has the labels, each at most 900.";
  const statement::StatedForm uncounted = stated_by(start, {"2\n2 1 3 8 9\n", "3\n1 6 4 3 5 2 7 9 9 12 40 2 1\n"});
  EXPECT_TRUE(uncounted.has_gaps());
  EXPECT_THAT(gaps_in(uncounted), HasSubstr("No length was read"));
  EXPECT_FALSE(stated_by(start, {"5\n2 1 3 8 9\n", "3\n1 6 40\n"}).has_gaps());
}

TEST(StatedLines, AKoreanCapMayBeOnASumOfProducts) {
  const std::string text =
      "입력\n첫째 줄에 테스트 케이스의 개수 T가 주어진다. (1 ≤ T ≤ 90) 각 테스트 케이스의 첫째 줄에 N, M이 주어진다. "
      "(2 ≤ N, M ≤ 5000) 모든 테스트 케이스에서 N×M의 합은 70000 이하이다.";
  EXPECT_THAT(stated_by(text, {"2\n2 2\n2 3\n"}).form.text(), HasSubstr("require sum(N*M) <= 70000"));
}

TEST(StatedLines, ABorderFollowsAWidthThatTheStatementGives) {
  const std::string text =
      "Input\nThe first line has n and m (1 ≤ n, m ≤ 90). Then 2n lines follow, with 2m characters each. The border is "
      "wall.";
  const std::string form = stated_by(text, {"2 3\n######\n#..#.#\n#....#\n######\n"}).habitual.text();
  EXPECT_THAT(form, HasSubstr("for j in 0..2*m-1"));
}

TEST(StatedLines, ACapOnACountOfThingsIsNoBoundOfTheCells) {
  const std::string text =
      "입력\n첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 50) 둘째 줄부터 N개의 줄에 각 칸의 정보가 주어진다. 등불의 최대 "
      "개수는 9개를 넘지 않는다.";
  EXPECT_THAT(stated_by(text, {"3 4\n0 0 4 0\n0 3 0 0\n1 0 0 0\n"}).form.text(), HasSubstr("require count(g, 4) <= 9"));
}

}  // namespace
}  // namespace rulefuzz::test
