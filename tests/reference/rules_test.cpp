#include "rulefuzz/reference/dice.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "tests/common/built_in.hpp"
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using namespace reference;

TEST(Merge, FollowsTheStatement) {
  EXPECT_EQ(merge_line({2, 2, 2, 2}), (Row{4, 4, 0, 0}));
  EXPECT_EQ(merge_line({2, 2, 4}), (Row{4, 4, 0}));
  EXPECT_EQ(merge_line({2, 2, 2}), (Row{4, 2, 0}));
  EXPECT_EQ(merge_line({2, 0, 2}), (Row{4, 0, 0}));
  EXPECT_EQ(merge_line({4, 2, 2}), (Row{4, 4, 0}));
}

TEST(Merge, PairsFormFromTheWallInEachDirection) {
  const Board board{{2, 2, 2}, {2, 0, 0}, {2, 0, 4}};
  EXPECT_EQ(move_board(board, Direction::left), (Board{{4, 2, 0}, {2, 0, 0}, {2, 4, 0}}));
  EXPECT_EQ(move_board(board, Direction::right), (Board{{0, 2, 4}, {0, 0, 2}, {0, 2, 4}}));
  EXPECT_EQ(move_board(board, Direction::up), (Board{{4, 2, 2}, {2, 0, 4}, {0, 0, 0}}));
  EXPECT_EQ(move_board(board, Direction::down), (Board{{0, 0, 0}, {2, 0, 2}, {4, 2, 4}}));
}

TEST(Search, CountsMovesAndTakesTheMoveAsAParameter) {
  const Board board{{0, 2}, {2, 0}};
  EXPECT_EQ(search(board, 1), 2);
  EXPECT_EQ(search(board, 2), 4);
  EXPECT_EQ(search(board, 5, [](const Board& still, Direction) { return still; }), 2);
  EXPECT_EQ(search(Board(8, Row(8, 1024)), 5), 32768);
}

TEST(Dice, TakesStampsAndIgnoresBlockedCommands) {
  const DiceResult result = roll_dice({{{0, 7, 0, 0}}, 0, 0, {kWest, kEast, kEast, kEast, kEast, kWest, kWest}});
  EXPECT_THAT(result.tops, ElementsAre(0, 0, 7, 0, 0));
  EXPECT_EQ(result.map, (Map{{0, 7, 0, 0}}));
  EXPECT_EQ(result.faces, (Faces{.bottom = 7}));
}

std::string complaint(const std::string& problem, const std::string& text, Spacing spacing = Spacing::lenient) {
  try {
    static_cast<void>(built_in(problem).inputs.parse(text, "f", spacing));
    return "";
  } catch (const IllegalInput& error) {
    return error.what();
  }
}

TEST(JudgeText, ErrorsNameLineColumnAndRule) {
  EXPECT_EQ(complaint("12100", "2\n2 3\n4 4\n"),
            "f:2:3: board must be one of 0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, not '3'");
  EXPECT_EQ(complaint("12100", "21\n"), "f:1:1: N must be in 1..20, not '21'");
  EXPECT_THAT(complaint("12100", "1\n0\n"), HasSubstr("at least one tile"));
  EXPECT_THAT(complaint("12100", "2\n2 2\n2"), HasSubstr("f:3:2: the input ends"));
  EXPECT_THAT(complaint("12100", "1\n2\n2\n"), HasSubstr("f:3:1: the input is complete"));
  EXPECT_THAT(complaint("12100", "1\n99999999999999999999999"), HasSubstr("must be one of"));
  EXPECT_THAT(complaint("12100", "1\n2.0"), HasSubstr("not '2.0'"));
  EXPECT_THAT(complaint("12100", "1.0\n2"), HasSubstr("whole number"));
  EXPECT_EQ(complaint("14499", "1 2 0 1 1\n0 5\n1\n"),
            "f:2:3: this breaks `require map[x][y] == 0`: the start cell must hold 0");
  EXPECT_THAT(complaint("14499", "1 2 1 0 1\n0 0\n1\n"), HasSubstr("f:1:5: x"));
}

TEST(JudgeText, SavedAndPastedInputsReadLikeCleanOnesButAreNotStrict) {
  const Jury jury = built_in("14499");
  const std::string clean = "1 2 0 0 2\n0 3\n1 2\n";
  std::string wide = "\xFF\xFE";
  for (const char c : clean) wide += {c, '\0'};
  for (const std::string& text :
       Words{"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
             replaced(clean, " ", "\t"), replaced(clean, " ", "\xC2\xA0"), replaced(clean, "\n", " \n\n"),
             "1 2 0 0 2\n0 3\n1\n2", "01 2 0 0 2\n0 3\n1 2\n", wide}) {
    EXPECT_EQ(jury.domain().print(jury.inputs.parse(text, "f")), clean);
    EXPECT_NE(complaint("14499", text, Spacing::strict), "") << text;
  }
  EXPECT_EQ(complaint("14499", clean, Spacing::strict), "");
}

TEST(OutsideData, OfficialSamplesAndPostedCasesGetTheirAnswers) {
  const fs::path shared = RULEFUZZ_SOURCE "/../shared";
  if (!fs::exists(shared / "samples")) GTEST_SKIP() << "there is no ../shared";
  int checked = 0;
  for (const std::string folder :
       {"samples/12100", "samples/12094", "samples/14499", "samples/23288", "reported/12100", "reported/14499"}) {
    const std::string name = fs::path(folder).filename();
    const Jury jury =
        name == "23288" ? Jury(read_problem_toml(example("problems/23288/problem.toml")), {}, {}) : built_in(name);
    for (fs::path file : files_below(shared / folder, is_clutter)) {
      if (file.extension() != ".in") continue;
      const Input input = jury.inputs.parse(read_file(file), file);
      const std::string answer = read_file(file.replace_extension(".out"));
      EXPECT_TRUE(same_words(text_of(jury.answers().plain_answer(input)), answer)) << file;
      EXPECT_TRUE(same_words(text_of(jury.answers().answer(input)), answer)) << file;
      ++checked;
    }
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace rulefuzz::test
