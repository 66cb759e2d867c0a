// The sentences of a statement that are listed as not understood.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

TEST(Unread, ASentenceIsListedThoughAPartOfItWasRead) {
  const std::string bounds = "Input\nn (1 ≤ n ≤ 9). ";
  const std::string sentence = "Then n integers a_i (1 ≤ a_i ≤ 50, a_i < n).";
  EXPECT_THAT(stated_by(bounds + sentence, {"3\n2 1 2\n", "2\n1 1\n"}).unread, IsEmpty());
  const statement::StatedForm broken = stated_by(bounds + sentence, {"3\n2 1 40\n", "2\n1 1\n"});
  EXPECT_THAT(broken.form.text(), HasSubstr("a[n] = 1..50"));
  EXPECT_THAT(broken.unread, ElementsAre(sentence));
}

TEST(Unread, AGuaranteeUnderTheOutputIsListed) {
  EXPECT_THAT(
      stated_by("Input\nn (1 ≤ n ≤ 9).\nOutput\nThe route's length. It is guaranteed to exist.", {"4\n"}).unread,
      ElementsAre("It is guaranteed to exist."));
}

TEST(Unread, APromiseOfTheStoryThatNothingRunsEmptyIsListed) {
  const std::string sentence = "The queue will never be empty at a pop.";
  EXPECT_THAT(stated_by(sentence + "\nInput\nn (1 ≤ n ≤ 9).", {"4\n"}).unread, ElementsAre(sentence));
}

TEST(Unread, EachHalfOfAGuaranteeStandsByItself) {
  EXPECT_THAT(
      stated_by("Input\nn (1 ≤ n ≤ 9), and n integers up to 50. It is guaranteed that they are distinct and that "
                "a route joins them.",
                {"3\n4 1 7\n"})
          .unread,
      ElementsAre("and that a route joins them."));
}

TEST(Unread, APromiseThatNoDescriptionKeepsIsListedThoughItsBoundsWereRead) {
  const std::string sentence = "One integer n (1 ≤ n ≤ 900), which is a perfect square.";
  EXPECT_THAT(stated_by("Input\n" + sentence, {"49\n"}).unread, ElementsAre(sentence));
}

TEST(Unread, DistinctnessThatWasNotTakenIsListedThoughTheBoundsWere) {
  const std::string sentence = "Each of the next n lines has m distinct integers a_ij (1 ≤ a_ij ≤ 99).";
  EXPECT_THAT(
      stated_by("Input\nThe first line has n and m (1 ≤ n, m ≤ 50). " + sentence, {"2 4\n1 7 3 9\n9 1 8 2\n"}).unread,
      ElementsAre(sentence));
}

TEST(Unread, TheNameOfASumIsListedOnlyWhereItWasNotRead) {
  const std::string lines = "Input\nn (1 ≤ n ≤ 9), and n integers k_i (1 ≤ k_i ≤ 50). ";
  EXPECT_THAT(stated_by(lines + "Let S be the sum of all k_i.", {"2\n4 1\n"}).unread, IsEmpty());
  const std::string sentence = "Let S be the sum of whatever is left over.";
  EXPECT_THAT(stated_by(lines + sentence, {"2\n4 1\n"}).unread, ElementsAre(sentence));
}

TEST(Unread, ASentenceIsListedOnce) {
  const std::string sentence = "It is guaranteed that a route exists.";
  EXPECT_THAT(stated_by("Input\nn (1 ≤ n ≤ 9). " + sentence + "\nOutput\n" + sentence, {"4\n"}).unread,
              ElementsAre(sentence));
}

TEST(Unread, ASentenceThatWasReadIsNotListedWhereTheStoryRepeatsIt) {
  const std::string sentence = "It is guaranteed that n ≤ 9.";
  EXPECT_THAT(stated_by(sentence + "\nInput\nThe line has n. " + sentence, {"4\n"}).unread, IsEmpty());
}

TEST(Unread, TheRangeOfAnIndexAndAnOrderOfTwoListsAreNot) {
  const statement::StatedForm stated =
      stated_by("Input\nn (1 ≤ n ≤ 9). Then n integers a_i (1 ≤ i ≤ n). Then n integers b_i (1 ≤ a_i ≤ b_i ≤ 50).",
                {"3\n2 1 2\n4 1 9\n", "2\n5 1\n5 7\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("a[i]"));
  EXPECT_THAT(stated.unread, IsEmpty());
}

TEST(Unread, ProseInAnotherLanguageIsAGap) {
  const statement::StatedForm stated = stated_by(
      "Den enda raden innehåller två heltal a och m (1 ≤ a, m ≤ 900), med ett mellanslag emellan. Talet m är alltid "
      "ett "
      "primtal, och båda talen skrivs utan inledande nollor eller några andra tecken framför sig.",
      {"3 7\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("1..900"));
  EXPECT_TRUE(stated.has_gaps());
  EXPECT_THAT(gaps_in(stated), HasSubstr("only its formulas"));
}

}  // namespace
}  // namespace rulefuzz::test
