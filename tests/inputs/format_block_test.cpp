// Statements that show their input as lines of symbols.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

using ::testing::AllOf;
using ::testing::IsEmpty;

statement::StatedForm drawn(const std::string& bounds, const std::string& block, const Words& samples) {
  return stated_by("Constraints\n" + bounds + "\nInput\nThe input is given in this form:\n" + block, samples);
}

TEST(FormatBlocks, TheySayWhichCountIsMeantWhereTheSamplesCannot) {
  const std::string bounds = "1 ≤ N ≤ 50\n1 ≤ Q ≤ 70\n0 ≤ A_i ≤ 900\n1 ≤ x_i, y_i ≤ 80";
  const Words samples{"2 2\n10 30\n14 11\n12 19\n"};
  EXPECT_EQ(drawn(bounds, "N Q\nA_1 A_2 ... A_N\nx_1 y_1\n:\nx_Q y_Q", samples).form.text(),
            "N = 1..50, Q = 1..70\nA[N] = 0..900\nrepeat Q:\n  x = 1..80, y = 1..80\n");
  EXPECT_EQ(drawn(bounds, "N Q\nA_0 ... A_{Q-1}\nx_0 y_0\n\\vdots\nx_{N-1} y_{N-1}", samples).form.text(),
            "N = 1..50, Q = 1..70\nA[Q] = 0..900\nrepeat N:\n  x = 1..80, y = 1..80\n");
}

TEST(FormatBlocks, TwoIndicesMakeAGrid) {
  for (const char* block :
       {"W H\nA_{1,1} ... A_{1,W}\n⋮\nA_{H,1} ... A_{H,W}", "W H\nA_{11} ... A_{1W}\n:\nA_{H1} ... A_{HW}"}) {
    EXPECT_THAT(drawn("1 ≤ H, W ≤ 50\n0 ≤ A_{i,j} ≤ 900", block, {"2 2\n10 30\n70 20\n"}).form.text(),
                HasSubstr("A[H][W] = 0..900"));
  }
}

TEST(FormatBlocks, PlaceholdersStandForTestsAndQueries) {
  EXPECT_THAT(drawn("1 ≤ T ≤ 9\n1 ≤ N ≤ 50\n1 ≤ A_i ≤ 900",
                    "T\ncase_1\n:\ncase_T\nEach of them is given as:\nN\nA_1 ... A_N", {"1\n3\n10 70 30\n"})
                  .form.text(),
              HasSubstr("T = 1..9\nrepeat T:\n  N = 1..50\n  A[N] = 1..900"));
  EXPECT_THAT(drawn("1 ≤ Q ≤ 9\n1 ≤ x ≤ 500\n1 ≤ c ≤ 70", "Q\nquery_1\n:\nquery_Q\nEach is one of:\n1 x c\n2 c",
                    {"3\n1 20 30\n2 8\n1 4 6\n"})
                  .form.text(),
              HasSubstr(R"("1", x = 1..500, c = 1..70)"));
}

TEST(FormatBlocks, TheirLinesMayBeNumbered) {
  EXPECT_THAT(drawn("1 ≤ N ≤ 50\n0 ≤ L[i] ≤ 80\n0 ≤ T[i] ≤ 900",
                    "line 1: N\nline 2: L[0] L[1] .. L[N - 1]\nline 3: T[0] T[1] .. T[N - 1]", {"2\n13 11\n17 15\n"})
                  .form.text(),
              AllOf(HasSubstr("L[N] = 0..80"), HasSubstr("T[N] = 0..900")));
}

TEST(FormatBlocks, WhatTheDescriptionKeepsAnywayIsNotListedAsUnread) {
  const std::string bounds = "2 ≤ N ≤ 50\n1 ≤ u_i, v_i ≤ N\nThe given graph is a tree.\nAll input values are integers.";
  const std::string block = "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}";
  EXPECT_THAT(drawn(bounds, block, {"4\n1 2\n3 2\n2 4\n"}).unread, IsEmpty());
  EXPECT_THAT(drawn(bounds, block, {"4\n1 2\n3 2\n1 3\n"}).unread, ElementsAre("The given graph is a tree."));
}

}  // namespace
}  // namespace rulefuzz::test
