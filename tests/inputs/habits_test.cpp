// What the samples have in common, and the statement does not clearly promise.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

TEST(StatedHabits, OnlyTheHabitualFormKeepsWhatNothingPromises) {
  const statement::StatedForm stated =
      stated_by("Input\nn (1 ≤ n ≤ 50), and n integers a_i (1 ≤ a_i ≤ 900).", {"3\n40 10 70\n"});
  EXPECT_THAT(stated.habitual.text(), HasSubstr("distinct"));
  EXPECT_THAT(stated.form.text(), Not(HasSubstr("distinct")));
  EXPECT_THAT(habits_in(stated), HasSubstr("a distinct"));
}

TEST(StatedHabits, OneThatTheBoundsLeaveNoRoomForIsDropped) {
  EXPECT_THAT(
      stated_by("Input\nn (1 ≤ n ≤ 500), and n integers a_i (1 ≤ a_i ≤ 90).", {"3\n40 10 70\n"}).habitual.text(),
      Not(HasSubstr("distinct")));
}

TEST(StatedHabits, TheSamplesRangeIsNoReasonToGiveUpDistinctValues) {
  EXPECT_THAT(stated_by("Input\nn (1 ≤ n ≤ 500), and then n heights.", {"3\n40 10 70\n"}).habitual.text(),
              HasSubstr("distinct"));
}

TEST(StatedHabits, IndicesThatMakeATreeMayBeParents) {
  const std::string text = "Input\nn (2 ≤ n ≤ 90). Each of the next n-1 lines has w (1 ≤ w ≤ 9) and p (1 ≤ p ≤ n).";
  EXPECT_THAT(stated_by(text, {"5\n7 4\n8 1\n9 3\n6 2\n"}).habitual.text(), HasSubstr("acyclic(p, 2)"));
  EXPECT_THAT(stated_by(text, {"5\n7 3\n8 2\n9 1\n6 2\n"}).habitual.text(), Not(HasSubstr("acyclic")));
}

TEST(StatedHabits, DigitsAndLettersMayTakeTurnsByChance) {
  const std::string text = "Input\nA string s (1 ≤ |s| ≤ 50) of digits, lowercase letters and '+'.";
  EXPECT_TRUE(stated_by(text, {"a1b2c3\n"}).form.reads({"ab\n"}));
  EXPECT_FALSE(stated_by(text, {"1+2+3\n"}).form.reads({"1++\n"}));
}

TEST(StatedHabits, AMapKeepsItsCornersAndItsMarks) {
  const statement::StatedForm stated =
      stated_by("Input\nr and c (2 ≤ r, c ≤ 50), and r lines.", {"3 4\n..#A\n#A#.\n.##.\n"});
  EXPECT_THAT(habits_in(stated), ::testing::AllOf(HasSubstr("'A') == 2"), HasSubstr("[0][0] == '.'")));
}

TEST(StatedHabits, ACellThatTheInputNamesStaysEmpty) {
  const statement::StatedForm stated = stated_by(
      "Input\nh and w (2 ≤ h, w ≤ 50). Then h lines of w integers. The last line has r, c (1 ≤ r ≤ h, 1 ≤ c ≤ w).",
      {"3 4\n1 0 0 1\n0 1 0 0\n1 1 0 1\n2 3\n"});
  EXPECT_THAT(habits_in(stated), HasSubstr("g[r-1][c-1] == 0"));
}

TEST(StatedHabits, AKindOfCellKeepsTheCountThatSeveralSamplesShare) {
  const std::string map = "Input\nr and c (2 ≤ r, c ≤ 50), and r lines.";
  const Words samples{"3 4\n.A#A\n#A#.\n.##.\n", "2 3\nAAA\n#..\n"};
  EXPECT_THAT(habits_in(stated_by(map, samples)), HasSubstr("'A') == 3"));
  EXPECT_THAT(habits_in(stated_by(map, {samples.front()})), Not(HasSubstr("'A') == 3")));
}

TEST(StatedHabits, SomeAreSoughtOnlyWhereTheStatementHintsAtThem) {
  struct Case {
    std::string input, hint, sample, habit;
  };
  const std::string list = "n (1 ≤ n ≤ 50), and n integers a_i (0 ≤ a_i ≤ 900).";
  for (const auto& [input, hint, sample, habit] : std::vector<Case>{
           {list, "The first stop is always at 0.", "4\n0 70 30 200\n", "a[0] == 0"},
           {"m (1 ≤ m ≤ 5000) and " + list, "There is always enough.", "70 4\n20 15 100 17\n", "m <= sum(a)"},
           {"A word s of lowercase letters (1 ≤ |s| ≤ 20).", "It has distinct letters.", "planet\n", "distinct(s)"},
           {"A word s (1 ≤ |s| ≤ 50), then k (1 ≤ k ≤ 60).", "That is a position in it.", "planet\n4\n", "k <= len(s)"},
           {"n (4 ≤ n ≤ 90), then a, b, c (0 ≤ a, b, c ≤ 90).", "Their sum fills it.", "9\n2 3 4\n", "a+b+c == n"},
           {list + " Then n integers b_i (0 ≤ b_i ≤ 900).", "The sum matters.", "3\n10 70 30\n55 5 50\n",
            "sum(b) == sum(a)"},
           {"n (2 ≤ n ≤ 50) and k (1 ≤ k ≤ 9). Then n lines of n integers.", "There are at least k shops.",
            "4 2\n1 0 0 2\n0 1 0 0\n1 2 0 1\n0 0 2 0\n", "k <= count(g, 2)"}}) {
    EXPECT_THAT(stated_by("Input\n" + input + " " + hint, {sample}).habitual.text(), HasSubstr(habit));
    EXPECT_THAT(stated_by("Input\n" + input, {sample}).habitual.text(), Not(HasSubstr(habit)));
  }
}

TEST(StatedHabits, OneThatIsHardlyChanceIsNeverBroken) {
  const std::string map = "Input\nr and c (2 ≤ r, c ≤ 50), and r lines.";
  EXPECT_THAT(stated_by(map, {"3 4\n..#A\n#A#.\n.##.\n", "2 3\n#AA\n#..\n"}).form.text(), HasSubstr("'A') == 2"));
  EXPECT_THAT(stated_by(map, {"3 4\n..#A\n#A#.\n.##.\n"}).form.text(), Not(HasSubstr("'A') == 2")));
  const Words digits{"90000000000000000000071\n"};
  EXPECT_THAT(stated_by("Input\nAn integer s (1 ≤ |s| ≤ 50).", digits).form.text(), HasSubstr("s[0] != '0'"));
  EXPECT_THAT(stated_by("Input\nA string s (1 ≤ |s| ≤ 50).", digits).form.text(), Not(HasSubstr("s[0] != '0'")));
}

TEST(StatedHabits, NoneAgainstRepeatsIsBrokenWhereAnUnreadSentenceForbidsSome) {
  const auto form_with = [](const std::string& sentence) {
    const std::string rows = "Input\nn (1 ≤ n ≤ 50). Then n lines with p and w (1 ≤ p, w ≤ 900). ";
    return stated_by(rows + sentence, {"3\n40 9\n10 200\n70 9\n"}).form.text();
  };
  EXPECT_THAT(form_with("Owls never sit on the same post."), HasSubstr("distinct(p)"));
  EXPECT_THAT(form_with("같은 기둥에 앉은 부엉이는 없다."), HasSubstr("distinct(p)"));
  EXPECT_THAT(form_with("Owls may be on the same post, or not be there."), Not(HasSubstr("distinct")));
  EXPECT_THAT(form_with(""), Not(HasSubstr("distinct")));
}

TEST(StatedHabits, TwoPointsDiffer) {
  EXPECT_THAT(habits_in(stated_by("Input\na, b, c, d (-90 ≤ a, b, c, d ≤ 90).", {"4 7 4 -2\n", "3 5 -1 5\n"})),
              HasSubstr("a != c or b != d"));
}

TEST(StatedHabits, AWordKeepsItsSpelling) {
  const auto habits_of = [](const Words& samples) {
    return habits_in(stated_by("Input\nA string s (1 ≤ |s| ≤ 50).", samples));
  };
  EXPECT_THAT(habits_of({"(())()\n"}), HasSubstr("balanced(s)"));
  EXPECT_THAT(habits_of({"())(()\n"}), Not(HasSubstr("balanced")));
  EXPECT_THAT(habits_of({"notes.txt\n"}), ::testing::AllOf(HasSubstr("s[0] != '.'"), HasSubstr("s[len(s)-1] != '.'")));
  EXPECT_THAT(habits_of({"Aldabra\n", "Bern\n", "Omaha\n"}), HasSubstr("'A' <= s[0] <= 'Z'"));
  EXPECT_THAT(habits_of({"-90000000000000000000071\n", "0\n"}),
              ::testing::AllOf(HasSubstr("s[0] != '0' or"), HasSubstr("all(s[i] != '-' for i in 1..")));
}

TEST(StatedHabits, SizesThatTheSamplesCannotTellApartStayEqual) {
  const std::string text = "Input\np and q (1 ≤ p, q ≤ 90), and then the prices, of at most 500.";
  EXPECT_THAT(habits_in(stated_by(text, {"3 3\n140 210 170\n"})), HasSubstr("q == p"));
  EXPECT_THAT(habits_in(stated_by(text, {"3 5\n140 210 170\n"})), Not(HasSubstr("==")));
}

TEST(StatedHabits, ACountWithNoLeastValueStartsAtThree) {
  EXPECT_THAT(habits_in(stated_by("Input\nn (n ≤ 50), and n integers.", {"4\n40 10 70 70\n"})), HasSubstr("n >= 3"));
  EXPECT_THAT(habits_in(stated_by("Input\nn (1 ≤ n ≤ 50), and n integers.", {"4\n40 10 70 70\n"})),
              Not(HasSubstr("n >= 3")));
}

TEST(StatedHabits, AValueStaysBelowASizeWithTheSameTop) {
  EXPECT_THAT(habits_in(stated_by("Input\nn (1 ≤ n ≤ 900) and k (1 ≤ k ≤ 900).", {"40 7\n"})), HasSubstr("k <= n"));
}

TEST(StatedHabits, NumbersAndSignsTakeTurns) {
  const std::string count = "Input\nThe first line has n (1 ≤ n ≤ 19). ";
  for (const auto& [lines, sample, misfit] : std::vector<std::array<std::string, 3>>{
           {"The second line has a string of length n.", "7\n3+8*7-9\n", "3\n3+*\n"},
           {"The next n lines have a number or a sign.", "5\n2\n*\n3\n+\n1\n", "3\n2\n3\n1\n"}}) {
    const auto maker = stated_by(count + lines, {sample}).form.maker();
    EXPECT_TRUE(maker->read_or_empty(sample));
    EXPECT_FALSE(maker->read_or_empty(misfit)) << lines;
  }
}

TEST(StatedHabits, TwoPicturesKeepEqualCounts) {
  EXPECT_THAT(
      habits_in(stated_by("Input\nn (1 ≤ n ≤ 50), and two strings of length n.", {"9\n..#.##..#\n##...#.#.\n"})),
      HasSubstr("'#') == count("));
}

TEST(StatedHabits, ASideOfAMapStaysPlainWhereTheInputSpeaksOfOne) {
  const std::string map = "Input\nr and c (2 ≤ r, c ≤ 50), and r lines.";
  const Words samples{"3 4\n..##\n.#.#\n.##.\n"};
  EXPECT_THAT(habits_in(stated_by(map + " The first column is free.", samples)), HasSubstr("[i][0] == '.'"));
  EXPECT_THAT(habits_in(stated_by(map, samples)), Not(HasSubstr("[i][0] == '.'")));
}

TEST(StatedHabits, AValueWithNoBoundStaysBelowTheFirstOfItsLine) {
  const auto maker = stated_by("Input\nThe first line has the number of tests t. Each test has n, s and e.",
                               {"3\n5 5 1\n3 1 2\n7 3 5\n"})
                         .habitual.maker();
  EXPECT_TRUE(maker->read_or_empty("3\n5 5 1\n4 1 2\n7 3 5\n"));
  EXPECT_FALSE(maker->read_or_empty("3\n5 5 1\n3 1 4\n7 3 5\n"));
}

TEST(StatedHabits, RowsThatChainInTheSamplesDoSoInEveryDrawnCase) {
  const std::string text =
      "Input\nn (1 ≤ n ≤ 400). Each of the next n lines has r and c (1 ≤ r, c ≤ 400). The product always exists.";
  const auto maker = stated_by(text, {"3\n5 3\n3 2\n2 6\n"}).habitual.maker();
  EXPECT_TRUE(maker->read_or_empty("2\n7 4\n4 9\n"));
  EXPECT_FALSE(maker->read_or_empty("2\n7 4\n3 9\n"));
  EXPECT_THAT(habits_in(stated_by(text, {"3\n5 3\n4 2\n2 6\n"})), Not(HasSubstr("r[i+1]")));
}

TEST(StatedHabits, EachKindComesWhereTheStatementHintsAtIt) {
  const std::string text = "Input\nn (2 ≤ n ≤ 90). Each of the next n lines has a kind, and x (1 ≤ x ≤ 900).";
  const Words samples{"5\nlamp 30\nwire 10\nwire 70\nlamp 20\nwire 25\n"};
  EXPECT_THAT(habits_in(stated_by(text + " At least one shines.", samples)), HasSubstr("kinds("));
  EXPECT_THAT(habits_in(stated_by(text, samples)), Not(HasSubstr("kinds(")));
}

TEST(StatedHabits, AListWithAnotherTopThanItsLengthIsNoPermutation) {
  const std::string text =
      "Input\nThe first line has n and m (1 ≤ n, m ≤ 90). The next line has m integers a_i (1 ≤ a_i ≤ n).";
  EXPECT_THAT(stated_by(text, {"3 3\n2 1 3\n", "5 4\n4 2 1 3\n"}).habitual.text(), Not(HasSubstr("permutation")));
}

TEST(StatedHabits, AMissingBoundIsAGapUnlessItIsOfTheTests) {
  const std::string tests = "Input\nThe first line has the number of tests t. Each test has n";
  EXPECT_TRUE(stated_by(tests + ".", {"2\n15\n31\n"}).has_gaps());
  EXPECT_FALSE(stated_by(tests + " (1 ≤ n ≤ 90).", {"2\n15\n31\n"}).has_gaps());
}

}  // namespace
}  // namespace rulefuzz::test
