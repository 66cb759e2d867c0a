// A reading must leave room for the legal inputs that the samples happen not to show, as faults hide there.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

struct Admission {
  std::string name;
  std::string statement;
  Words samples;
  std::string legal;
  std::string illegal;
};

void PrintTo(const Admission& admission, std::ostream* out) { *out << admission.name; }

class StatedRoom : public ::testing::TestWithParam<Admission> {};

TEST_P(StatedRoom, TakesTheLegalInputAndRefusesTheOther) {
  const auto& [name, text, samples, legal, illegal] = GetParam();
  const guess::Form form = stated_by(text, samples).form;
  EXPECT_TRUE(form.reads(samples)) << form.text();
  EXPECT_TRUE(form.reads({legal})) << form.text();
  EXPECT_FALSE(form.reads({illegal})) << form.text();
}

const std::string kList =
    "Input\nThe first line has n (1 ≤ n ≤ 50). The second line has n integers a_i (1 ≤ a_i ≤ 900).";
const std::string kRoads =
    "Input\nThe first line has n and m (2 ≤ n ≤ 90, 1 ≤ m ≤ 900). Each of the next m lines has the two ends of a road.";
const std::string kMap = "Input\nThe first line has r and c (1 ≤ r, c ≤ 50). Then r lines follow.";
const std::string kWalledMap = "5 7\n#######\n#..#..#\n#.....#\n#.#.#.#\n#######\n";

INSTANTIATE_TEST_SUITE_P(
    Statements, StatedRoom,
    ::testing::ValuesIn(std::vector<Admission>{
        {"ASizeWithOnlyATopStartsAtOne",
         "Input\nn (n ≤ 50), and then n integers a_i (a_i ≤ 900).",
         {"3\n40 10 70\n"},
         "1\n1\n",
         "1\n901\n"},
        {"SoDoesAWord", "Input\nA word of at most 9 lowercase letters.", {"planet\n"}, "z\n", "abcdefghij\n"},
        {"ALongSampleInOrderPromisesNone",
         kList,
         {"14\n1 2 3 5 8 13 21 34 55 89 144 233 377 610\n"},
         "2\n9 4\n",
         "1\n0\n"},
        {"NorDoesATaskOfSorting", "Print them in ascending order.\n" + kList, {"4\n3 1 4 2\n"}, "2\n900 4\n", "1\n0\n"},
        {"DistinctValuesNeedNotBeAPermutation",
         kList + " They are distinct.",
         {"4\n3 1 4 2\n"},
         "2\n900 4\n",
         "2\n4 4\n"},
        {"TwoColumnsWithOtherTopsHaveNoOrder",
         "Input\nn (1 ≤ n ≤ 20). Then n lines with d and p (1 ≤ d ≤ 5, 1 ≤ p ≤ 900).",
         {"7\n3 4\n5 20\n1 9\n1 30\n2 15\n4 40\n2 70\n", "7\n2 3\n4 25\n1 8\n1 30\n2 15\n4 40\n2 75\n"},
         "1\n5 1\n",
         "1\n6 1\n"},
        {"ARoadMayComeTwice", kRoads, {"4 5\n1 2\n2 3\n4 3\n1 4\n1 3\n"}, "2 2\n1 2\n1 2\n", "2 1\n1 1\n"},
        {"UnlessThatIsRuledOut",
         kRoads + " The graph is simple.",
         {"4 5\n1 2\n2 3\n4 3\n1 4\n1 3\n"},
         "2 1\n1 2\n",
         "3 2\n1 2\n1 2\n"},
        {"InWordsThatAreNotUnderstood",
         kRoads + " The same road is never listed twice.",
         {"4 5\n1 2\n2 3\n4 3\n1 4\n1 3\n"},
         "2 1\n1 2\n",
         "3 2\n1 2\n1 2\n"},
        {"AnEndIsNotBelowTheCountOfRows",
         kRoads,
         {"6 7\n1 2\n1 2\n4 3\n5 5\n1 3\n2 5\n4 1\n"},
         "80 1\n79 80\n",
         "8 1\n1 9\n"},
        {"AnUnpromisedWallMayHaveGaps", kMap, {kWalledMap}, "2 2\n..\n..\n", "1 1\nx\n"},
        {"APromisedOneMayNot",
         kMap + " The border is all walls.",
         {kWalledMap},
         "3 3\n###\n#.#\n###\n",
         "3 3\n#.#\n#.#\n###\n"},
        {"AFixedBoardIsNoChoiceOfRows",
         "Input\nThere are five lines.",
         {".....\n.#...\n.....\n.....\n.....\n"},
         "..#..\n.....\n.....\n.....\n.....\n",
         "....\n"},
        {"AFewDigitsStandForAll",
         "Input\nA number N of at most 30 digits.",
         {"12312312312312312312312\n"},
         "987\n",
         "9a\n"},
        {"ANounStandsForBothItsNames",
         "입력\n첫째 줄에 N (1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 좌표 x, y가 주어진다. 좌표는 -70 이상 70 이하이다.",
         {"3\n5 12\n14 7\n9 30\n"},
         "1\n-70 70\n",
         "1\n1 71\n"},
        {"ANounBeforeACountIsNotThatCount",
         "입력\n첫째 줄에 N (1 ≤ N ≤ 90)이 주어진다. 둘째 줄에 점수 N개가 주어진다. 점수는 30 이하의 자연수이다.",
         {"3\n5 12 9\n"},
         "31\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 30\n",
         "1\n31\n"},
        {"ABoundAfterTwoListsIsOfBoth",
         "Input\nThe first line has n and m (1 ≤ n, m ≤ 9). The second line has n integers. The third line has m "
         "integers. Each value is between -70 and 70.",
         {"3 2\n15 12 19\n14 30\n"},
         "1 1\n-70\n70\n",
         "1 1\n71\n1\n"},
        {"ValuesThatASampleCountsOffAreNoIndices",
         "Input\nThe first line has n (1 ≤ n ≤ 9). The second line has n integers. The third line has k. "
         "All numbers are between -70 and 70.",
         {"4\n2 1 4 3\n50\n"},
         "1\n-70\n70\n",
         "1\n71\n1\n"},
        {"APrimeInTheTaskBoundsNothing",
         "Given N (1 ≤ N ≤ 99), find the first number from there on that is prime.\nInput\nThe line has N.",
         {"31\n"},
         "30\n",
         "100\n"},
        {"AToldCountOfLinesIsNoValue",
         "입력\n첫째 줄부터 다섯째 줄까지 장수가 주어진다. 장수는 최대 90이다.",
         {"4\n3\n0\n1\n1\n"},
         "90\n1\n2\n3\n4\n",
         "1\n5\n"},
        {"ValuesOnSeparateLinesHaveANameEach",
         "Input\nThe first three lines have a, b and c (0 ≤ a, b, c ≤ 9), each on a separate line. The last "
         "line has t (1 ≤ t ≤ 500).",
         {"1\n2\n7\n50\n", "3\n2\n9\n70\n"},
         "0\n0\n0\n500\n",
         "10\n1\n1\n1\n"},
        {"ParentsMayCountFromZero",
         "Input\nThe first line has n (1 ≤ n ≤ 50). The second line has the parent of each vertex, or -1.",
         {"5\n-1 0 0 2 1\n"},
         "3\n-1 0 1\n",
         "3\n-1 1 1\n"},
        {"ALengthAfterTwoListsOfWordsIsOfBoth",
         "입력\n첫째 줄에 N과 M (1 ≤ N, M ≤ 9)이 주어진다. 다음 N개의 줄에 이름이 주어진다. 다음 M개의 줄에 이름이 "
         "주어진다. 이름의 길이는 8 이하이다.",
         {"2 3\nbob\nanna\nnoah\nbo\nhanna\n"},
         "1 1\nannannan\nb\n",
         "1 1\nannannann\nb\n"},
        {"DistinctPointsMayLieOnTheDiagonal",
         "Input\nn (1 ≤ n ≤ 9). Then n lines with x and y (1 ≤ x, y ≤ 90). The points are distinct.",
         {"4\n12 7\n3 20\n41 8\n3 7\n"},
         "1\n5 5\n",
         "2\n5 6\n5 6\n"},
        {"OneBitStandsForBoth",
         "Input\nn (1 ≤ n ≤ 9). Then two words of n bits.",
         {"3\n000\n010\n"},
         "2\n11\n01\n",
         "2\n21\n01\n"},
        {"LettersMayBeGivenWithDots",
         "Input\nA string s (1 ≤ |s| ≤ 9). Each character is between a...f.",
         {"abba\n"},
         "fed\n",
         "g\n"},
        {"AMapOfOneLetterTakesNoOther",
         "Input\nThe first line has r and c (1 ≤ r, c ≤ 9). Then r lines follow. Each character is a dot or a "
         "lowercase cross.",
         {"3 4\nx..x\n.x..\n..xx\n"},
         "1 2\nx.\n",
         "1 2\nxy\n"},
        {"EachNamedCellIsEmpty",
         "Input\nThe first line has h and w (2 ≤ h, w ≤ 9). Then h lines of w integers follow. The last line has a, b, "
         "c and d (1 ≤ a, c ≤ h, 1 ≤ b, d ≤ w). "
         "Those two cells are always empty.",
         {"3 4\n1 0 0 1\n0 1 0 0\n1 1 0 0\n1 2 2 3\n"},
         "2 2\n0 1\n1 0\n1 1 2 2\n",
         "2 2\n0 1\n1 0\n1 1 2 1\n"},
        {"PrimesNeedNoName",
         "Input\nThe first line has n (1 ≤ n ≤ 5). The second line has n primes. Each is at most 30.",
         {"3\n7 2 5\n"},
         "1\n29\n",
         "1\n6\n"},
    }),
    [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace rulefuzz::test
