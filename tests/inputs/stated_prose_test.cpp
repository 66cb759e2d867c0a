// English as contests word it.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

std::string form_by(const std::string& input_section, const Words& samples) {
  return stated_by("Input\n" + input_section, samples).form.text();
}

const Words kLists{"3\n5 2 5\n", "4\n7 1 1 4\n"};
const Words kWords{"abcab\n", "zzy\n"};

TEST(StatedProse, WhatExplainsAValueNamesNoOther) {
  EXPECT_EQ(form_by("The first line has an integer k (1 ≤ k ≤ 70) — how many of the n cards are drawn. The second line "
                    "has an integer n (1 ≤ n ≤ 900).",
                    {"5\n30\n", "9\n4\n"}),
            "k = 1..70\nn = 1..900\n");
}

TEST(StatedProse, AListIsNotItsNamesake) {
  EXPECT_EQ(form_by("The first line has t (1 ≤ t ≤ 20). The second line has t integers t_i (1 ≤ t_i ≤ 500).", kLists),
            "t = 1..20\nti[t] = 1..500\n");
}

TEST(StatedProse, TagsMakeTwoNames) {
  EXPECT_EQ(form_by("The line has v_x and v_y (1 ≤ v_x ≤ 30, 2 ≤ v_y ≤ 800).", {"5 7\n", "9 4\n"}),
            "vx = 1..30, vy = 2..800\n");
}

TEST(StatedProse, ANumberMayBeWrittenInManyWays) {
  for (const auto& [written, top] : {std::pair{"forty-two", "42"},
                                     {"one hundred thousand", "100000"},
                                     {"2 million", "2000000"},
                                     {"300'000", "300000"}}) {
    EXPECT_EQ(
        form_by(std::string("The line has a positive integer n, which does not exceed ") + written + ".", {"7\n"}),
        std::string("n = 1..") + top + "\n");
  }
}

TEST(StatedProse, AWordHasItsLength) {
  EXPECT_THAT(form_by("The line has a non-empty string of at most 60 lowercase letters.", kWords),
              HasSubstr("[1..60]"));
  EXPECT_THAT(form_by("The line has a string s of length n (2 ≤ n ≤ 80), of lowercase letters.", kWords),
              HasSubstr("s[2..80]"));
}

TEST(StatedProse, AnAlphabetNeedsNoQuotes) {
  EXPECT_THAT(form_by("The line has s (1 ≤ |s| ≤ 50), which consists of the characters W, L and ?.", {"WWL\n", "LW\n"}),
              HasSubstr("?"));
  EXPECT_THAT(form_by("The line has a binary string s (1 ≤ |s| ≤ 50).", {"0110\n", "001\n"}), HasSubstr("\"01\""));
}

TEST(StatedProse, ASuppositionIsNoBound) {
  EXPECT_EQ(form_by("The line has n (1 ≤ n ≤ 90). If n ≤ 40, the door is shut.", {"7\n"}), "n = 1..90\n");
}

TEST(StatedProse, ABoundOnAMultipleIsSolved) {
  EXPECT_THAT(form_by("The line has n and k (2 ≤ n ≤ 90, 1 ≤ k, 2k ≤ n).", {"9 2\n", "6 3\n"}),
              HasSubstr("k = 1..n/2"));
}

TEST(StatedProse, EitherOfTwoNumbersLeavesOutThoseBetween) {
  EXPECT_THAT(form_by("The first line has n (1 ≤ n ≤ 20). The next has n integers a_i. Each a_i is either -1 or 1.",
                      {"3\n1 -1 1\n", "4\n-1 -1 1 1\n"}),
              HasSubstr("{-1, 1}"));
}

TEST(StatedProse, AValueMayBeBoundedByItsIndex) {
  EXPECT_THAT(form_by("The first line has n (1 ≤ n ≤ 20). The next has n integers r_i (i ≤ r_i ≤ n).",
                      {"3\n2 2 3\n", "4\n4 2 3 4\n"}),
              HasSubstr("r[i in 1..n] = i..n"));
}

TEST(StatedProse, AMatrixMayBeSymmetric) {
  const std::string form = form_by(
      "The first line has n (2 ≤ n ≤ 20). Each of the next n lines has n integers d_{ij} (0 ≤ d_{ij} ≤ 99, d_{ij} = "
      "d_{ji}, d_{ii} = 0).",
      {"2\n0 5\n5 0\n"});
  EXPECT_THAT(form, AllOf(HasSubstr("d[i][j] == d[j][i]"), HasSubstr("d[i][i] == 0")));
}

TEST(StatedProse, ALetterMayBeCounted) {
  EXPECT_THAT(
      form_by("The line has s (2 ≤ |s| ≤ 50), which consists of 'x' and 'o'. It has at least one 'x'.", {"oxxo\n"}),
      HasSubstr("count(s, 'x') >= 1"));
}

TEST(StatedProse, SomeKindOfQueryMayBeNeeded) {
  const statement::StatedForm stated = stated_by(
      "Input\nThe first line has q (1 ≤ q ≤ 50). Each of the next q lines has a query.\n\n1 x y (1 ≤ x, y ≤ 70)\n\n2 z "
      "(1 ≤ z ≤ 30)\n\nThere is at least one query of type 2.",
      {"4\n1 5 6\n2 3\n1 9 2\n2 8\n"});
  EXPECT_THAT(stated.form.text(), AllOf(HasSubstr("x = 1..70"), HasSubstr("z = 1..30"), HasSubstr("len(z) > 0")));
  EXPECT_THAT(stated.unread, IsEmpty());
}

TEST(StatedProse, TwoDistinctValuesSayNothingOfOtherTests) {
  const std::string form = form_by(
      "The first line has the number of test cases t (1 ≤ t ≤ 50). Each test case has two distinct integers a and b (1 "
      "≤ a, b ≤ 90).",
      {"3\n1 5\n7 2\n4 9\n"});
  EXPECT_THAT(form, AllOf(HasSubstr("a != b"), Not(HasSubstr("distinct"))));
}

TEST(StatedProse, TheFirstTestMayHaveNoRows) {
  EXPECT_THAT(
      form_by("The first line has the number of test cases t (1 ≤ t ≤ 9). The first line of each test case has m "
              "(0 ≤ m ≤ 20). Each of the next m lines has x and y (1 ≤ x, y ≤ 80).",
              {"3\n0\n2\n15 6\n7 18\n1\n9 19\n"}),
      HasSubstr("repeat m:\n    x = 1..80, y = 1..80"));
}

TEST(StatedProse, ARangeOfLettersDoesNotHoldItsDash) {
  for (const char* alphabet :
       {"It consists of characters a–z.", "Each character is one of a–z.", "It consists of the letters ``a''-``z''."})
    EXPECT_EQ(form_by(std::string("The line has s (1 ≤ |s| ≤ 50). ") + alphabet, kWords), "s[1..50] = \"a-z\"\n");
}

TEST(StatedProse, AStringOfBitsIsNoNumber) {
  EXPECT_THAT(form_by("The line has a binary string of length n (1 ≤ n ≤ 500).", {"101\n"}),
              HasSubstr("[1..500] = \"01\""));
}

TEST(StatedProse, OneLengthMayBeThatOfEachString) {
  EXPECT_THAT(form_by("The first line has s. The second line has t. The length of each string is between 1 and 70.",
                      {"abc\nzy\n"}),
              AllOf(HasSubstr("s[1..70]"), HasSubstr("t[1..70]")));
}

TEST(StatedProse, LaterRowsMayHaveTheSameNames) {
  EXPECT_THAT(
      form_by("The first line has n and q (1 ≤ n, q ≤ 50). Then there are n lines with the houses. Each line has "
              "two integers x and y. Then there are q lines with the wells. Each line has two integers x and y.\n"
              "Constraints\n1 ≤ x, y ≤ 700",
              {"3 2\n15 6\n7 18\n7 6\n9 19\n12 4\n"}),
      HasSubstr("repeat q:\n  x2 = 1..700, y2 = 1..700"));
}

TEST(StatedProse, TheTaskPromisesNothing) {
  EXPECT_EQ(
      stated_by("If n is odd, it is doubled. Your task is to count the distinct sums of n and k.\nInput\nThe line "
                "has n and k (1 ≤ n, k ≤ 90).",
                {"7 4\n"})
          .form.text(),
      "n = 1..90, k = 1..90\n");
}

TEST(StatedProse, AQuestionPromisesNothing) {
  const statement::StatedForm stated =
      stated_by("Input\nThe line has two integers a and b: is a ≤ b?\nConstraints\n1 ≤ a, b ≤ 90", {"4 7\n", "5 5\n"});
  EXPECT_EQ(stated.form.text(), "a = 1..90, b = 1..90\n");
  EXPECT_THAT(stated.unread, IsEmpty());
}

TEST(StatedProse, TwoPointsMayBeUnequal) {
  EXPECT_THAT(form_by("The line has a, b, c and d (0 ≤ a, b, c, d ≤ 90). (a, b) ≠ (c, d).", {"1 5 1 7\n", "4 2 3 2\n"}),
              HasSubstr("abs(a-c)+abs(b-d) != 0"));
  EXPECT_THAT(form_by("The first line has n (1 ≤ n ≤ 20). The next n lines have x_i and y_i (0 ≤ x_i, y_i ≤ 90). "
                      "(x_i, y_i) ≠ (x_j, y_j).",
                      {"3\n1 5\n1 7\n4 7\n"}),
              HasSubstr("distinct(x, y)"));
}

TEST(StatedProse, ABoundMayBeAProductOrASize) {
  EXPECT_THAT(form_by("The line has n, m, k and d (2 ≤ n, m ≤ 30, 1 ≤ k ≤ nm, |d| ≤ n).", {"4 5 17 -3\n", "3 2 1 2\n"}),
              HasSubstr("k = 1..n*m, d = -n..n"));
}

TEST(StatedProse, ABoundNeverOverflows) {
  EXPECT_EQ(form_by("The line has n and k (1 ≤ n ≤ 500, 1 ≤ k ≤ min(2^n, 900)).", {"4 9\n"}),
            "n = 1..500, k = 1..min(900, 2^min(n, 62))\n");
  const statement::StatedForm stated = stated_by(
      "Input\nThe line has a, b, c and k (1 ≤ a, b, c, k ≤ 10^18). It is guaranteed that k ≤ a·b·c.", {"4 9 3 7\n"});
  EXPECT_THAT(stated.form.text(), AllOf(HasSubstr("k = 1..1000000000000000000"), Not(HasSubstr("*"))));
  EXPECT_THAT(stated.unread, ElementsAre("It is guaranteed that k ≤ a·b·c."));
}

TEST(StatedProse, ASumMayEqualANumberOrAnotherSum) {
  const std::string lists =
      "Input\nThe first line has n (1 ≤ n ≤ 50). The second line has a_1, ..., a_n (0 ≤ a_i ≤ 90). The third line has "
      "b_1, ..., b_n (0 ≤ b_i ≤ 90). ";
  const Words samples{"3\n10 20 30\n25 5 30\n"};
  EXPECT_THAT(stated_by(lists + "a_1 + ... + a_n = 60.", samples).form.text(), HasSubstr("require sum(a) == 60"));
  EXPECT_THAT(stated_by(lists + "a_1 + ... + a_n is equal to b_1 + ... + b_n.", samples).form.text(),
              HasSubstr("require sum(a) == sum(b)"));
}

TEST(StatedProse, ALegendGivesTheLetters) {
  EXPECT_THAT(stated_by("Input\nThe first line has n (1 ≤ n ≤ 50), and n lines follow. Green is 'G', red is 'R' and "
                        "blue is 'B'.",
                        {"2\nGGBG\nBBGB\n"})
                  .form.text(),
              HasSubstr("\"GRB\""));
}

TEST(StatedProse, ALegendThatAddsNothingIsNoGap) {
  EXPECT_FALSE(stated_by("Input\nThe first line has n (1 ≤ n ≤ 50). The second line has a string of length n that "
                         "consists of 'X' and '.'. Here 'X' is a piece, and '.' is a hole.",
                         {"5\nX..X.\n"})
                   .has_gaps());
}

TEST(StatedProse, TheStoryMayBoundAGridByAPlainName) {
  const std::string text =
      "Each cell has a height (0 ≤ height ≤ 250).\nInput\nThe first line has n and k (1 ≤ n, k ≤ 90). The next n "
      "lines have n integers each. The next k lines have two integers each.";
  EXPECT_THAT(stated_by(text, {"4 1\n15 11 12 16\n9 3 5 2\n7 22 4 6\n8 19 10 1\n1 2\n"}).form.text(),
              HasSubstr("height[n][n] = 0..250"));
}

TEST(StatedProse, ANameThatComesAgainStartsAnotherChain) {
  EXPECT_THAT(stated_by("Input\nn (1 ≤ n ≤ 9000) and k (1 ≤ k ≤ n, k ≤ 70).", {"8 3\n"}).form.text(),
              HasSubstr("n = 1..9000, k = 1..min(70, n)"));
}

TEST(StatedProse, DistinctValuesWithNoBoundGetRoom) {
  EXPECT_THAT(stated_by("Input\nThe first line has n (1 ≤ n ≤ 9000). The second line has n distinct integers.",
                        {"4\n17 11 30 24\n"})
                  .form.text(),
              HasSubstr("distinct 11..9010"));
}

TEST(StatedProse, ASentenceThatTheReadingKeepsIsNotListed) {
  const std::string map = "3 3\nS..\n.#.\n..#\n";
  for (const auto& [text, sample] : std::vector<std::pair<std::string, std::string>>{
           {"n (1 ≤ n ≤ 9). The next line has n integers, separated by spaces.", "3\n11 20 7\n"},
           {"n (1 ≤ n ≤ 9). The next line has n integers a_i, where a_i < i.", "4\n0 1 0 2\n"},
           {"x (0 ≤ x ≤ 9). It has at most 6 digits after the decimal point.", "2.5\n"},
           {"r and c (2 ≤ r, c ≤ 9), and r lines. Exactly one square will contain the letter 'S'.", map},
           {"r and c (2 ≤ r, c ≤ 9), and r lines. There will be exactly one \\verb!S! in the input.", map},
           {"n (1 ≤ n ≤ 9), and n lines with k (1 ≤ k ≤ 9). Let S denote the sum of all k. Then 0 ≤ S ≤ 20.",
            "3\n4\n2\n7\n"},
           {"n (2 ≤ n ≤ 9), and n-1 roads. There is exactly one route between each pair of towns.",
            "4\n1 2\n3 2\n2 4\n"}})
    EXPECT_THAT(stated_by("\\section*{Input}\n" + text, {sample}).unread, IsEmpty()) << text;
}

TEST(StatedProse, ASubtaskHintsAtNoHabit) {
  const Words samples{"3\n1 20 7\n", "2\n1 9\n", "4\n1 5 30 2\n"};
  EXPECT_TRUE(stated_by("Input\nn (1 ≤ n ≤ 9), and n integers a_i (1 ≤ a_i ≤ 70).\nScoring\nGroup 1: n = 1.", samples)
                  .form.reads({"2\n5 6\n"}));
}

}  // namespace
}  // namespace rulefuzz::test
