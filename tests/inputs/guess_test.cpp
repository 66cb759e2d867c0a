#include "tools/inputs/guess/guess.hpp"

#include <sstream>
#include "generators/choices/draw.hpp"
#include "generators/language/described.hpp"
#include "tests/common/harness.hpp"
#include "tools/inputs/guess/widen.hpp"
#include "tools/inputs/inside/pattern.hpp"

namespace rulefuzz::test {
namespace {

std::string guessed(const Words& samples) {
  const auto form = guess::form_of(samples);
  return form ? form->text() : "none";
}

TEST(Guess, FindsCountsAndWhatTheyCount) {
  EXPECT_THAT(guessed({"5\n10 30 20 20 70\n"}), HasSubstr("a[n] = 10..70"));
  EXPECT_THAT(guessed({"2 3\n.#.\n##.\n", "3 4\n....\n#..#\n.#..\n"}), HasSubstr("g[n][m] = \".#\""));
  EXPECT_THAT(guessed({"2\n3\n7 9 7\n4\n8 20 8 9\n"}), HasSubstr("repeat t:"));
}

TEST(Guess, KeepsWhatHoldsInEverySample) {
  EXPECT_THAT(guessed({"5\n2 4 1 5 3\n", "3\n3 1 2\n"}), HasSubstr("permutation"));
  EXPECT_THAT(guessed({"5\n2 4 1 5 3\n", "3\n3 1 3\n"}), Not(HasSubstr("permutation")));
  EXPECT_THAT(guessed({"5\n1 2\n1 3\n3 4\n5 3\n", "3\n2 1\n2 3\n"}), HasSubstr("tree(n)"));
  EXPECT_THAT(guessed({"5\n1 2\n1 3\n3 4\n3 5\n"}), HasSubstr("rooted ascending tree(n)"));
  EXPECT_THAT(guessed({"4\n0 5 7 9\n5 0 6 8\n7 6 0 2\n9 8 2 0\n"}), HasSubstr("g[i][j] == g[j][i]"));
  EXPECT_THAT(guessed({"6\n10 20 20 40 55 90\n"}), HasSubstr("sorted"));
}

TEST(Guess, AColumnOfNumbersIsCountsAndRowsBeforeItIsTests) {
  EXPECT_THAT(guessed({"3\n4\n-7\n12\n2\n90\n-90\n"}),
              ::testing::AllOf(HasSubstr("repeat n:"), HasSubstr("repeat m:")));
}

TEST(Guess, KeepsTheBlankLinesThatEverySampleHas) {
  const auto first_case = [](const std::string& sample) {
    return draw(*guess::form_of({sample}).value().maker(), {}).text;
  };
  EXPECT_THAT(guessed({"2\n\n3\n7 9 7\n\n4\n8 20 8 9\n"}), HasSubstr("repeat t:\n  \"\"\n  n = "));
  EXPECT_THAT(guessed({"2\n3\n7 9 7\n\n4\n8 20 8 9\n"}), ::testing::EndsWith("\n  \"\"\n"));
  EXPECT_THAT(first_case("3\n\n70\n\n90\n\n80\n"), ::testing::MatchesRegex("[0-9](\n\n[0-9]+)+\n"));
  EXPECT_THAT(guessed({"3\n\n70 80 70\n", "2\n90 70\n"}), Not(HasSubstr("\"\"")));
}

TEST(Guess, AGridsWidthIsTheValueBesideItsHeight) {
  EXPECT_THAT(guessed({"3 3\n90 3\n.#.\n##.\n..#\n"}), HasSubstr("g[n][m]"));
  EXPECT_THAT(guessed({"3 90\n70 3\n.#.\n##.\n..#\n"}), HasSubstr("g[n][n]"));
}

TEST(Guess, ACountIsNoneOfTheWordsThatItCounts) {
  EXPECT_THAT(guessed({"2\nharbor\ntea\n3\nlamp\nrope\nink\n0\n"}), HasSubstr("  repeat n:"));
}

TEST(Guess, MixedBitsAreAWordAndARoundNumberIsNot) {
  EXPECT_THAT(guessed({"1011010\n"}), HasSubstr(R"("01")"));
  EXPECT_THAT(guessed({"1000000\n"}), Not(HasSubstr(R"("01")")));
}

TEST(Guess, NeverTakesTestsThatNoSampleShows) {
  using namespace std::string_literals;
  // It can be read as a line, two rows and a closing line, with no test between them.
  const std::string sample = ") 2\n1\340\315\3375\0dc\0\n/4.5\n#"s;
  const std::optional<guess::Form> form = guess::form_of({sample});
  EXPECT_TRUE(!form || form->reads({sample}));
}

TEST(Guess, AValidatorPicksAmongLayouts) {
  const Words samples{"21 35 27\n5 2 4\n0 1 0\n", "91 47 77\n8 5 7\n1 0 1\n"};
  const auto is_legal = [](const choices::Input& input) {
    const std::vector<std::string_view> words = words_of(input.text());
    const auto has_two_digits = [](std::string_view word) { return word.size() == 2; };
    return std::all_of(words.begin(), words.begin() + 3, has_two_digits) &&
           std::none_of(words.begin() + 3, words.end(), has_two_digits);
  };
  ASSERT_THAT(guessed(samples), HasSubstr("repeat 3"));
  EXPECT_THAT(guess::with_accepted_layout(guess::form_of(samples).value(), {samples, {}, is_legal}).text(),
              Not(HasSubstr("repeat")));
}

TEST(Guess, AListWithNoCountEndsWithItsLine) {
  EXPECT_THAT(guessed({"2\nab\ncd\nto be\nor not to\nbe\n", "1\nef\nthat\nis the\nquestion of it all\n"}),
              HasSubstr("repeat 3:\n  list 1..4 of"));
}

TEST(Guess, TellsKindsOfQueryApart) {
  EXPECT_THAT(guessed({"5\npush 3\npop\npush 8\npush 1\npop\n"}),
              ::testing::AllOf(HasSubstr("either:"), HasSubstr("\"pop\"")));
}

TEST(Guess, TakesWordsFromAnEarlierList) {
  EXPECT_THAT(guessed({"4 3\nAnna\nBo\nCecilia\nDag\nAnna Bo\nDag Bo\nCecilia Anna\n"}), HasSubstr("= one of "));
}

TEST(Guess, ReadsLinesOfAnyLengthAroundAMark) {
  EXPECT_THAT(guessed({"3\n-> AB\nAB -> C\nC AB DE -> FG\n"}),
              ::testing::AllOf(HasSubstr("list 0..3 of"), HasSubstr("\"->\"")));
}

TEST(Widening, FindsBoundsThatFollowAnEarlierValueAndDropsChanceOrder) {
  const auto is_legal = [](const choices::Input& input) {
    std::istringstream in(input.text());
    std::int64_t reach = 0;
    std::int64_t count = 0;
    bool holds = in >> reach >> count && reach >= 1 && reach <= 5000 && count >= 1 && count <= 700;
    for (std::int64_t left = 0, right = 0; holds && in >> left >> right;)
      holds = -reach <= left && left <= right && right <= reach;
    return holds;
  };
  const Words samples{"9 3\n-4 2\n-1 7\n3 5\n", "6 2\n-5 -2\n0 6\n"};
  const std::string text =
      guess::widened(guess::form_of(samples).value(), {samples, {.numbers = {700, 5000}}, is_legal}).text();
  EXPECT_THAT(
      text, ::testing::AllOf(HasSubstr("..5000, n = 1..700"), HasSubstr("y = -x..x, z = -x..x"), HasSubstr("y <= z")));
}

TEST(Guess, GivesUpOnNothing) { EXPECT_EQ(guessed({}), "none"); }

TEST(TestlibPattern, MatchesSetsCountsAndAlternatives) {
  const auto matches = [](const std::string& pattern, std::string_view text) {
    return testlib::Pattern::parse(pattern).value().matches(text);
  };
  EXPECT_TRUE(matches("[a-c]{2,3}", "cab"));
  EXPECT_FALSE(matches("[a-c]{2,3}", "caba"));
  EXPECT_TRUE(matches("YES|NO", "NO"));
  EXPECT_FALSE(matches("[^0]+", "10"));
  EXPECT_FALSE(testlib::Pattern::parse("[a-"));
}

}  // namespace
}  // namespace rulefuzz::test
