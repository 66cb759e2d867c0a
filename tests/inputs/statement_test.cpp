// What is read from a statement.
#include "tools/spec/statement/statement.hpp"
#include "tests/common/harness.hpp"
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

TEST(Statements, BoundsAreReadHoweverTheyAreWritten) {
  for (const char* text :
       {"Input\nAn integer n (1 ≤ n ≤ 2·10^5), and n integers a_i (0 ≤ a_i ≤ 10^9).",
        "\\section*{Input}\n$n$ ($1 \\le n \\le 200\\,000$), and $n$ integers $a_i$ ($0 \\le a_i \\le 10^{9}$).",
        "<h2>Input</h2><p>n (1 &lt;= n &lt;= 2 * 10<sup>5</sup>), then n integers a<sub>i</sub> (0 &le; a<sub>i</sub> "
        "&le; 10<sup>9</sup>).</p>",
        "### 입력\n첫째 줄에 n이 주어진다. n은 200,000 이하의 자연수이다. 둘째 줄에 n개의 수 a_i가 주어진다. a_i는 0 "
        "이상 10억 이하이다."}) {
    EXPECT_EQ(stated_by(text, {"3\n4 1 4\n", "2\n7 5\n"}).form.text(), "n = 1..200000\na[n] = 0..1000000000\n") << text;
  }
}

TEST(Statements, WhatASampleContradictsIsListedAndNotTaken) {
  const statement::StatedForm stated = stated_by(
      "Input\nAn integer n (1 ≤ n ≤ 9), and n integers. All of them are distinct.", {"3\n4 1 4\n", "2\n7 5\n"});
  EXPECT_THAT(stated.form.text(), Not(HasSubstr("distinct")));
  EXPECT_THAT(stated.unread, ElementsAre("All of them are distinct."));
}

TEST(Statements, TheyChooseAmongLayoutsThatASampleLeavesOpen) {
  const statement::StatedForm stated = stated_by(
      "Input\nN (1 ≤ N ≤ 50) and M (1 ≤ M ≤ 90). Then M lines follow, each with x (10 ≤ x ≤ 99).", {"2 2\n11\n30\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("repeat M"));
}

TEST(Statements, ACountThatIsNeverWrittenFitsOnlyByChance) {
  const statement::StatedForm stated =
      stated_by("Input\nThe integers N, M (1 ≤ N, M ≤ 50). Then N lines with M integers each (i-th line, at most 9).",
                {"3 4\n1 0 0 0\n2 0 0 0\n0 0 0 1\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("[N][M]"));
}

TEST(Statements, MacrosAreFilledInAndAnUnknownLanguageKeepsTheSamplesOrder) {
  const statement::StatedForm stated = stated_by(
      "\\newcommand{\\maxn}{10^{3}}\nVoici quelques nombres entiers, chacun donnant toujours quelque longueur utile.\n"
      "\\begin{Input}\nUne ligne avec $n$ ($1 \\le n \\le \\maxn$), puis $x_i$ ($1 \\le x_i \\le 5000$).\n\\end{Input}",
      {"4\n2 5 8 9\n"});
  EXPECT_EQ(stated.form.text(), "n = 1..1000\nx[n] = distinct sorted 1..5000\n");
}

TEST(Statements, ListedWordsRangesOfLettersAndParitiesAreRead) {
  EXPECT_THAT(stated_by("Input\nThe day is one of MON, TUE or WED.", {"TUE\n"}).form.text(),
              HasSubstr(R"({"MON", "TUE", "WED"})"));
  EXPECT_THAT(stated_by("Input\nA string of the letters 'a' to 'e'.", {"abba\n"}).form.text(), HasSubstr(R"("abcde")"));
  EXPECT_THAT(stated_by("Input\nA string of uppercase letters 'A' or 'B'.", {"ABBA\n"}).form.text(),
              HasSubstr(R"("AB")"));
  EXPECT_THAT(stated_by("Input\nW and H are at most 9, and H is even.", {"4 2\n"}).form.text(),
              ::testing::AllOf(HasSubstr("H % 2 == 0"), Not(HasSubstr("W % 2"))));
}

TEST(Statements, MultiplesSumsAndUnquotedLettersAreRead) {
  EXPECT_THAT(stated_by("Input\nAn integer N (4 ≤ N ≤ 900). N is a multiple of 4.", {"8\n"}).form.text(),
              HasSubstr("require N % 4 == 0"));
  EXPECT_THAT(stated_by("\\section*{Input}\n$n$ ($1 \\le n \\le 50$) and $n$ integers $a_i$ ($1 \\le a_i \\le 90$, "
                        "$\\sum_{i=1}^{n} a_i \\le 90$).",
                        {"3\n4 1 4\n"})
                  .form.text(),
              HasSubstr("require sum(a) <= 90"));
  EXPECT_THAT(stated_by("Input\nA string of the lowercase letters s and t.", {"stts\n"}).form.text(),
              HasSubstr(R"("st")"));
}

TEST(Statements, ATopFollowsFromThatOfASumOrOfAGreaterValue) {
  EXPECT_THAT(stated_by("Input\nTwo integers x and y (0 ≤ x ≤ y; 1 ≤ y ≤ 700).", {"3 5\n"}).form.text(),
              HasSubstr("x = 0..700"));
  const statement::StatedForm summed = stated_by("Input\nTwo integers x and y (x + y ≤ 700).", {"5 3\n"});
  EXPECT_THAT(summed.form.text(), HasSubstr("..700, y"));
  EXPECT_THAT(summed.bounds, IsEmpty());  // The audit holds a validator to these.
}

TEST(Statements, ACountOfTestsCountsThoughTheSampleHasOne) {
  EXPECT_EQ(stated_by("Input\nThe number of test cases T (1 ≤ T ≤ 30). Each has a and b (1 ≤ a, b ≤ 99).", {"1\n7 4\n"})
                .form.text(),
            "T = 1..30\nrepeat T:\n  a = 1..99, b = 1..99\n");
}

TEST(Statements, OfATableOfSubtasksOnlyTheLoosestBoundHolds) {
  const statement::StatedForm stated = stated_by(
      "\\section*{Input}\nThe integers $n$ and $k$ ($1 \\le k \\le "
      "70$).\n\\section*{Constraints}\n\\begin{tabular}{lll}\n"
      "1 & 30 & $1 \\le n \\le 9, k \\le 5$ \\\\\n2 & 70 & $1 \\le n \\le 800$, $n$ is odd\n\\end{tabular}",
      {"5 4\n"});
  EXPECT_EQ(stated.form.text(), "n = 1..800, k = 1..70\n");
  EXPECT_EQ(stated.bounds.size(), 2);
}

TEST(Statements, TheEndOfAChainBoundsAllOfItAndLinesAreCountedAsSaid) {
  const statement::StatedForm stated =
      stated_by("Input\nThe integers n and q (2 ≤ n, q ≤ 900). Then q lines follow, each with l and r (1 ≤ l < r ≤ n).",
                {"4 4\n1 2\n2 3\n1 2\n2 3\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("repeat q:\n  l = 1..n-1, "));
}

TEST(Statements, AWholeSavedPageIsHtmlThoughItsStyleSheetLooksLikeAHeading) {
  EXPECT_EQ(
      stated_by(
          "<!DOCTYPE html><html><head><style>\n#menu { top: 0 }\n</style></head><body>\n\n\t<h2>Input</h2>\n\n\t<p>n "
          "(1 \\le n \\le 8\\, 910)</p></body></html>",
          {"4\n"})
          .form.text(),
      "n = 1..8910\n");
}

TEST(Statements, AScoringSectionGivesTheBoundsThatNothingElseDoes) {
  EXPECT_EQ(
      stated_by("Input\nOne integer n.\nScoring\nGroup 1: 1 ≤ n ≤ 20\nGroup 2: 1 ≤ n ≤ 3000", {"4\n"}).form.text(),
      "n = 1..3000\n");
}

TEST(Statements, ANumberWithMoreDigitsThanFitIsAWord) {
  EXPECT_THAT(stated_by("Input\nAn integer x (0 < x < 10^{500}).", {"9071\n", "52\n"}).form.text(),
              HasSubstr("..500] = \""));
}

TEST(Statements, PrimesAndValuesThatAreRuledOutAreRead) {
  EXPECT_THAT(stated_by("Input\nA prime p (10 ≤ p ≤ 20).", {"13\n"}).form.text(), HasSubstr("{11, 13, 17, 19}"));
  EXPECT_THAT(stated_by("Input\nAn integer x (1 ≤ |x| ≤ 20).", {"13\n"}).form.text(),
              HasSubstr("x = -20..20\nrequire x != 0"));
}

TEST(Statements, ANameThatTwoLinesGiveIsBoundedInBoth) {
  const statement::StatedForm stated = stated_by(
      "Input\nThe first line has n, p and q (1 ≤ n, p, q ≤ 90). The next p lines have a and b. The next q lines have a "
      "and b "
      "too (1 ≤ a ≠ b ≤ n).",
      {"9 1 2\n1 2\n3 4\n2 1\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("repeat q:\n  a2 = 1..n, b2 = 1..n\n  require a2 != b2"));
}

TEST(Statements, ABoundWithNoNameStaysOnItsLine) {
  const statement::StatedForm stated =
      stated_by("입력\n첫째 줄에 T가 주어진다. 둘째 줄부터 T개의 줄에 온도가 주어진다. 온도는 -50 이상 50 이하이다.",
                {"2\n7\n-3\n"});
  EXPECT_THAT(stated.form.text(), ::testing::AllOf(HasSubstr("T = 1..4\n"), HasSubstr("= -50..50")));
}

TEST(Statements, WordsWithFieldsStayThoseOfTheSamples) {
  EXPECT_THAT(stated_by("Input\nThe time of day.", {"10:45\n", "23:05\n"}).form.text(),
              HasSubstr(R"({"10:45", "23:05"})"));
}

TEST(Statements, AListOfParentsMakesATree) {
  EXPECT_THAT(stated_by("Input\nThe first line has n (2 ≤ n ≤ 99). The second line has n-1 integers, the parents.",
                        {"6\n1 1 3 2 3\n"})
                  .form.text(),
              HasSubstr("[i in 1..n-1] = 1..i"));
}

TEST(Statements, WordsOfOneLengthStaySo) {
  EXPECT_THAT(
      stated_by("Input\nTwo strings s and t of the same length (1 ≤ |s| ≤ 80).", {"harbor tunnel\n"}).form.text(),
      HasSubstr("[len(s)]"));
}

TEST(Statements, LinesThatTheSamplesLeaveOpenGetARule) {
  EXPECT_THAT(stated_by("Input\nNine lines, each with a height.", {"20\n7\n23\n19\n10\n15\n25\n8\n13\n"}).form.text(),
              HasSubstr("repeat 9:"));
  EXPECT_THAT(stated_by("Input\nThe first line has n (1 ≤ n ≤ 50). Then n lines follow, with neighbours and then -1.",
                        {"4\n2 3 -1\n1 -1\n1 4 2 -1\n3 -1\n"})
                  .form.text(),
              HasSubstr(R"(, "-1")"));
}

TEST(Statements, RowsOfSeveralLengthsAreNoCommandsUnlessTheStatementHasSome) {
  EXPECT_THAT(
      stated_by("Input\nThe first line has n (1 ≤ n ≤ 50). Then n lines follow, with integers between 0 and 99.",
                {"4\n7\n3 8\n8 1 0\n2 7 4 4\n"})
          .form.text(),
      HasSubstr("repeat i in 1..n:\n  list i of"));
}

TEST(Statements, AHeadingMayNameItsFile) {
  EXPECT_THAT(stated_by("INPUT FORMAT (file herd.in):\nOne integer in the range 1 ... 800.\nOUTPUT FORMAT (file "
                        "herd.out):\nOne integer, at most 5.",
                        {"4\n"})
                  .form.text(),
              HasSubstr("= 1..800"));
}

TEST(Statements, APowerIsOneOfFewValues) {
  EXPECT_EQ(stated_by("Input\nAn integer n (1 ≤ n ≤ 20). n is a power of two.", {"8\n"}).form.text(),
            "n = {1, 2, 4, 8, 16}\n");
}

TEST(Statements, AnIndexWithNoBoundTakesEveryValue) {
  EXPECT_THAT(
      stated_by("Input\nThe first line has n (2 ≤ n ≤ 90). The second line has two cities.", {"6\n2 3\n"}).form.text(),
      HasSubstr("= 1..n"));
}

TEST(Statements, AValueMayHaveToDifferFromItsIndex) {
  EXPECT_THAT(
      stated_by("Input\nn (2 ≤ n ≤ 900), and n integers a_i (1 ≤ a_i ≤ n and a_i ≠ i).", {"4\n2 1 1 3\n"}).form.text(),
      HasSubstr("all(a[i] != i+1 for i in 0..n-1)"));
}

TEST(Statements, AListOfQuotedWordsEndsWithItsQuotes) {
  const std::string text =
      "Input\nn (1 ≤ n ≤ 9). Each of n lines has one of the words ``on'' or ``off'', depending on the lamp.";
  EXPECT_THAT(stated_by(text, {"3\non\noff\non\n"}).form.text(), HasSubstr(R"({"on", "off"})"));
}

TEST(Statements, AListOfNumbersEndsWithItsNumbers) {
  EXPECT_THAT(stated_by("Input\nAn integer that is either 1, 2, or 5, giving the coin.", {"2\n"}).form.text(),
              HasSubstr("{1, 2, 5}"));
}

TEST(Statements, AGuaranteeInTheStoryIsListed) {
  EXPECT_THAT(stated_by("You may assume that a route exists.\nInput\nn (1 ≤ n ≤ 9).", {"4\n"}).unread,
              ElementsAre("You may assume that a route exists."));
}

TEST(Statements, ListedWordsAreNoValuesOfAFunctionsString) {
  const judge::Function function{.methods = {{.name = "f", .parameters = {{"s", {judge::Type::Kind::text}}}}}};
  const Specification spec{
      .statement = "Constraints\n2 <= s.length <= 90\ns consists of lowercase and uppercase English letters.",
      .house = {.function = function}};
  const Words samples{"\"harbor\"\n", "\"tea\"\n"};
  EXPECT_THAT(statement::corrected_by_statement(plain_guess(spec, samples).value(), spec, samples).form.text(),
              HasSubstr("a-zA-Z"));
}

}  // namespace
}  // namespace rulefuzz::test
