// The sizes of lists and lines that only a statement can tell.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

std::string description_of(const std::string& lines, const Words& samples) {
  return stated_by("Input\n" + lines, samples).form.text();
}

TEST(StatedSizes, SquaresPairsAndProductsAreRead) {
  const auto with_count = [](const std::string& count, const Words& samples) {
    return description_of(
        "The first line has n and m (2 ≤ n, m ≤ 50). The second line has " + count + " integers a_i (1 ≤ a_i ≤ 99).",
        samples);
  };
  EXPECT_THAT(with_count("n^2", {"2 7\n8 1 8 30\n", "3 5\n1 1 2 3 5 8 13 21 34\n"}), HasSubstr("a[n^2] = 1..99"));
  EXPECT_THAT(with_count("n(n-1)/2", {"3 7\n8 1 8\n", "4 9\n1 1 2 3 5 80\n"}), HasSubstr("a[n*(n-1)/2] = 1..99"));
  EXPECT_THAT(with_count("n·m", {"2 3\n8 1 8 30 4 4\n", "2 2\n1 1 2 30\n"}), HasSubstr("a[n*m] = 1..99"));
}

TEST(StatedSizes, AValueMayFollowAList) {
  EXPECT_THAT(description_of("The first line has n and m (1 ≤ n, m ≤ 50). Each of the next n lines has m integers "
                             "a_{i,j} (0 ≤ a_{i,j} ≤ 70) followed by an integer b_i (1 ≤ b_i ≤ 90).",
                             {"2 3\n1 0 4 50\n2 2 9 17\n", "1 4\n3 3 3 3 7\n"}),
              HasSubstr("a[m] = 0..70, b = 1..90\n"));
  EXPECT_THAT(
      description_of("The first line has n (1 ≤ n ≤ 50). Each of the next n lines has an integer k (1 ≤ k ≤ 9), "
                     "then k integers a_j (1 ≤ a_j ≤ 70), and finally the price c (1 ≤ c ≤ 900).",
                     {"3\n2 4 5 100\n1 7 250\n3 1 2 3 40\n"}),
      HasSubstr("k = 1..9, a[k] = 1..70, c = 1..900\n"));
}

TEST(StatedSizes, TheCountOfTestsBoundsNoValue) {
  EXPECT_THAT(description_of("The first line has the number of test cases t. Each test case is a line with n and k.",
                             {"4\n4 1\n4 2\n3 3\n4 4\n"}),
              HasSubstr("n = 3..4, k = 1..4\n"));
}

TEST(StatedSizes, AWordMayBeAsLongAsTheNumberBeforeIt) {
  EXPECT_THAT(description_of("The first line has the number of test cases t. Each test case is a line with n "
                             "(1 ≤ n ≤ 900) and a pattern p.",
                             {"2\n4 0?1?\n5 ?00?1\n"}),
              HasSubstr("n = 1..900, p[n] = "));
}

TEST(StatedSizes, AKeywordOfEveryRowTakesNoLength) {
  EXPECT_THAT(description_of("The first line has n (1 ≤ n ≤ 90). Each of the next n lines has a command and a number.",
                             {"4\nPUSH 8\nPUSH 1\nPUSH 8\nPUSH 3\n"}),
              HasSubstr(R"(= {"PUSH"})"));
  EXPECT_THAT(description_of("The first line has n (1 ≤ n ≤ 90). Each of the next n lines has a command and a name. "
                             "The length of each is at most 20.",
                             {"3\nPLACE ann\nPLACE bo\nPLACE cyril\n"}),
              HasSubstr(R"(= {"PLACE"})"));
}

TEST(StatedSizes, IndexedNamesSideBySideAreAProduct) {
  for (const std::string product : {"w_ih_i", "w_{i}h_{i}"}) {
    EXPECT_THAT(description_of("The first line has n (1 ≤ n ≤ 90). Each of the next n lines has w_i and h_i "
                               "(1 ≤ w_i, h_i ≤ 500, " +
                                   product + " ≤ 900).",
                               {"3\n7 20\n30 4\n5 5\n"}),
                HasSubstr("require w*h <= 900\n"));
  }
}

TEST(StatedSizes, ListedRealsGetTheSamplesPlaces) {
  EXPECT_THAT(description_of("One line has a mark, which is one of 0, 1.5 or 3.", {"1.5\n", "3.0\n"}),
              HasSubstr(R"({"0.0", "1.5", "3.0"})"));
}

TEST(StatedSizes, ASmallBoardIsOneGrid) {
  EXPECT_THAT(description_of("Three lines give the tiles, which are all different.", {"1 0 3\n4 2 5\n7 8 6\n"}),
              HasSubstr("g[3][3] = 0..8\nrequire distinct(g[i][j]"));
}

TEST(StatedSizes, LinesOfTheSameFormatHaveTheSameBounds) {
  EXPECT_EQ(description_of("The first line has n (1 ≤ n ≤ 50). The second line has n integers a_i (1 ≤ a_i ≤ 900). The "
                           "next two lines give the other list in the same format.",
                           {"3\n7 3 7\n2\n9 9\n", "2\n5 1\n4\n2 3 3 8\n"}),
            "n = 1..50\na[n] = 1..900\nn2 = 1..50\na2[n2] = 1..900\n");
}

TEST(StatedSizes, AWordsStatedLengthIsNoSizeThatEqualsIt) {
  EXPECT_THAT(description_of("The first line has M (1 ≤ M ≤ 500). Each of the next M lines has a string of three "
                             "uppercase letters.",
                             {"3\nRRR\nDNA\nSND\n"}),
              ::testing::AllOf(HasSubstr("M = 1..500\n"), HasSubstr("[M][3]")));
}

TEST(StatedSizes, ThousandsMayBePartedByDotsOrWideGapsWhereThereAreNoReals) {
  for (const std::string top : {"30.000", "30   000", "30, 000"})
    EXPECT_EQ(description_of("One integer n (1 ≤ n ≤ " + top + ").", {"7\n"}), "n = 1..30000\n") << top;
  EXPECT_EQ(description_of("One number x (1 ≤ x ≤ 30.000).", {"7.5\n"}), "x = 1.0..30.0\n");
}

TEST(StatedSizes, FloorsDivisorsAndLengthsInWordsAreRead) {
  EXPECT_THAT(description_of("Two integers n and k (1 ≤ n ≤ 900, 0 ≤ k ≤ ⌊n/2⌋).", {"9 4\n"}), HasSubstr("0..(n/2)"));
  EXPECT_THAT(description_of("Two integers n and k (1 ≤ n, k ≤ 900), where k divides n.", {"12 4\n"}),
              HasSubstr("require n % k == 0\n"));
  for (const char* length : {"with a maximum length of 12 characters", "of 1 to 12 lowercase characters"})
    EXPECT_THAT(description_of(std::string("The only line has a word ") + length + ".", {"hello\n"}),
                HasSubstr("[1..12]"));
}

}  // namespace
}  // namespace rulefuzz::test
