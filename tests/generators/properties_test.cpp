// Seeded RapidCheck properties, on the generators that campaigns use.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <set>

#include "rulefuzz/generators/arbitrary.hpp"
#include "rulefuzz/generators/board_recipe.hpp"
#include "rulefuzz/generators/dice_edits.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/dice.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"

namespace rulefuzz {
namespace {

RC_GTEST_PROP(Lines, KeepTheirSumAndLeaveNoGap, ()) {
  const Row line = *generators::lines();
  const Row moved = reference::merge_line(line);
  RC_ASSERT(std::accumulate(moved.begin(), moved.end(), Tile{0}) == std::accumulate(line.begin(), line.end(), Tile{0}));
  RC_ASSERT(std::is_partitioned(moved.begin(), moved.end(), [](Tile tile) { return tile != 0; }));
}

RC_GTEST_PROP(Boards, AreLegalAndSurviveJudgeText, ()) {
  const Board board =
      *rc::gen::oneOf(generators::boards(), generators::fragile_boards(), generators::fragile_boards(10));
  RC_ASSERT(reference::is_legal_board(board));
  const std::string text = reference::board_text(board);
  TextReader reader(text, Spacing::strict);
  RC_ASSERT(reference::read_board(reader) == board);
}

RC_GTEST_PROP(Boards, KeepToTheirLimits, ()) {
  const Board board = *generators::fragile_boards(5, {4, 4, 8});
  RC_ASSERT(board.size() == 4U);
  RC_ASSERT(reference::is_legal_board(board, 8));
}

RC_GTEST_PROP(Boards, HaveTheSameAnswerInAMirror, ()) {
  const Board board = *generators::fragile_boards();
  RC_ASSERT(optimized::search(generators::reflected(board, *rc::gen::inRange(0, 8)), 5) == optimized::search(board, 5));
}

RC_GTEST_PROP(Walks, AreLegalAndSurviveJudgeText, ()) {
  const DiceCase input = *generators::dice_cases();
  RC_ASSERT(reference::is_legal_dice(input));
  const std::string text = reference::dice_text(input);
  TextReader reader(text, Spacing::strict);
  RC_ASSERT(reference::read_dice(reader) == input);
}

RC_GTEST_PROP(Walks, PrintTheSameInAMirrorAndWithoutBlockedCommands, ()) {
  const DiceCase input = *generators::dice_cases();
  const std::vector<int> tops = reference::roll_dice(input).tops;
  RC_ASSERT(reference::roll_dice(generators::reflected(input, *rc::gen::inRange(0, 8))).tops == tops);
  RC_ASSERT(reference::roll_dice(generators::without_blocked(input)).tops == tops);
}

TEST(BoardStream, NeedsEachCornerOfAStuckBoardToBeRead) {
  const auto domain = generators::board_domain();
  std::set<int> corners;
  for (std::uint64_t index = 0; index < 3000; ++index) {
    const Board board = domain.case_at(1, index);
    const auto moves = [&](Direction direction) { return reference::move_board(board, direction) != board; };
    if (board.size() < 3 || std::ranges::any_of(kDirections, moves)) continue;
    for (int corner = 0; corner < 4; ++corner) {
      Board rest = generators::reflected(board, corner);
      rest[0][0] = 0;
      if (reference::largest_tile(rest) < reference::largest_tile(board)) corners.insert(corner);
    }
  }
  EXPECT_EQ(corners.size(), 4);
}

TEST(Enumerators, CountWhatTheyVisit) {
  const auto dice = generators::dice_domain();
  std::uint64_t visited = 0;
  dice.enumerator.visit_below(10, [&](const DiceCase& input) { return ++visited, reference::is_legal_dice(input); });
  EXPECT_EQ(visited, 4 + 16 + 160 + 64 + 640 + 2400);
  EXPECT_EQ(dice.enumerator.count_below(10, 100000), visited);
  EXPECT_EQ(generators::board_domain().enumerator.count_below(10, 100000), 14650);
  EXPECT_GT(generators::board_domain().enumerator.count_below(401, 100000), 100000);
}

}  // namespace
}  // namespace rulefuzz
