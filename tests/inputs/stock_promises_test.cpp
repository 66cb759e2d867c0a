// Promises in set phrases, each of which becomes one condition.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

constexpr const char* kAList =
    "The first line has n (1 ≤ n ≤ 90). The second line has n integers a_i (-9 ≤ a_i ≤ 90). ";
constexpr const char* kTwoLists =
    "The first line has n (1 ≤ n ≤ 9). The second line has n integers a_i (1 ≤ a_i ≤ 90). The third line has n "
    "integers b_i (1 ≤ b_i ≤ 90). ";
constexpr const char* kAWord = "The only line has a string s (2 ≤ |s| ≤ 50). ";
constexpr const char* kTwoNumbers = "The only line has two integers a and b (0 ≤ a, b ≤ 90). ";
constexpr const char* kIntervals =
    "The first line has n (1 ≤ n ≤ 9). Each of the next n lines has l_i and r_i (1 ≤ l_i < r_i ≤ 90). ";

struct Promised {
  std::string lines;
  std::string promise;
  std::string sample;
  std::string condition;
};

TEST(StockPromises, EachBecomesARule) {
  for (const auto& [lines, promise, sample, condition] : std::vector<Promised>{
           {kAWord, "It is a palindrome.", "level\n", "all(s[i] == s[len(s)-1-i] for i in 0..len(s)-1)"},
           {kAWord, "It is a regular bracket sequence.", "(())()\n", "balanced(s)"},
           {kAList, "No two adjacent values are equal.", "4\n5 2 5 7\n", "all(a[i] != a[i-1] for i in 1..len(a)-1)"},
           {kAList, "Not all of them are equal.", "4\n5 5 2 7\n", "kinds(a) >= 2"},
           {kAList, "There are at most 4 distinct values.", "4\n5 2 8 7\n", "kinds(a) <= 4"},
           {kAList, "There are at most 3 distinct values.", "5\n1 1 2 7 7\n", "kinds(a) <= 3"},
           {kAList, "Every value comes exactly twice.", "4\n5 7 7 5\n", "frequency(a) <= 2"},
           {kAList, "At least one of them is negative.", "4\n5 -7 7 5\n", "min(a) < 0"},
           {kAList, "There is at least one 7.", "4\n5 2 7 5\n", "count(a, 7) >= 1"},
           {kAList, "The sum of all a_i is zero.", "4\n5 -7 -3 5\n", "sum(a) == 0"},
           {kTwoLists, "It is guaranteed that b is a permutation of a.", "3\n7 7 30\n7 30 7\n", "anagram(a, b)"},
           {kTwoLists, "All n + n integers are distinct.", "3\n7 4 30\n8 31 5\n", "frequency(a, b) <= 1"},
           {kTwoNumbers, "It is guaranteed that a and b are coprime.", "9 4\n", "gcd(a, b) == 1"},
           {kTwoNumbers, "It is guaranteed that a and b are not both zero.", "9 0\n", "a != 0 or b != 0"},
           {kIntervals, "The segments do not intersect.", "3\n20 31\n1 4\n6 9\n", "apart(l, r)"},
           {kIntervals, "The segments do not overlap.", "3\n20 31\n1 4\n4 9\n", "apart(l, r-1)"},
           {kIntervals, "It is guaranteed that r_i < l_{i+1}.", "3\n1 4\n6 9\n20 31\n", "apart(l, r)"}}) {
    const statement::StatedForm stated = stated_by("Input\n" + lines + promise, {sample});
    EXPECT_THAT(stated.form.text(), HasSubstr("require " + condition + "\n")) << promise;
    EXPECT_THAT(stated.unread, IsEmpty()) << promise;
  }
}

TEST(StockPromises, OneThatASampleBreaksIsListedAndNotTaken) {
  const std::string promise = "It is guaranteed that a and b are coprime.";
  const statement::StatedForm stated = stated_by("Input\n" + (kTwoNumbers + promise), {"9 6\n"});
  EXPECT_THAT(stated.form.text(), Not(HasSubstr("gcd")));
  EXPECT_THAT(stated.unread, ElementsAre(promise));
}

TEST(StockPromises, OneThatIsOnlyAllowedOrIsOfOneSubtaskIsNotTaken) {
  for (const char* sentence : {"It may be a palindrome.", "In test cases worth 30 points it is a palindrome."})
    EXPECT_THAT(stated_by(std::string("Input\n") + kAWord + sentence, {"level\n"}).form.text(), Not(HasSubstr("all(")));
}

TEST(StockPromises, ValuesThatRepeatInAGridMayStillDifferInEachRow) {
  EXPECT_THAT(stated_by("Input\nThe first line has n (1 ≤ n ≤ 9). Each of the next n lines has 9 distinct integers "
                        "between 11 and 99.",
                        {"2\n11 40 13 14 15 20 21 22 23\n15 14 13 12 99 20 21 22 23\n"})
                  .form.text(),
              HasSubstr("require all(g[i][j] != g[i][k] for i in 0..n-1 "));
}

TEST(StockPromises, RowsMayDifferOnlyInTheirLastValue) {
  EXPECT_THAT(stated_by("Input\nThe first line has n (1 ≤ n ≤ 9). Each of the next n lines has x, y and z "
                        "(1 ≤ x, y, z ≤ 50). All points are distinct.",
                        {"3\n7 20 4\n7 20 9\n1 1 4\n"})
                  .form.text(),
              HasSubstr("require distinct(x, y, z)\n"));
}

TEST(StockPromises, TheyMayRestOnAnotherValue) {
  const std::string first_line = "Input\nThe first line has n and k (1 ≤ k ≤ n ≤ 20). ";
  EXPECT_THAT(
      stated_by(first_line + "The second line has n integers c_i (1 ≤ c_i ≤ k). Each colour appears at least once.",
                {"5 2\n1 1 2 1 1\n"})
          .form.text(),
      HasSubstr("require kinds(c) == k\n"));
  EXPECT_THAT(
      stated_by(first_line + "The second line has a string s of length n, made of the first k lowercase letters.",
                {"5 2\nabbab\n"})
          .form.text(),
      HasSubstr("s[i] < 'a'+k"));
  EXPECT_THAT(
      stated_by(first_line + "The second line has a binary string s of length n with exactly k ones.", {"5 2\n01010\n"})
          .form.text(),
      HasSubstr("require count(s, '1') == k\n"));
}

}  // namespace
}  // namespace rulefuzz::test
