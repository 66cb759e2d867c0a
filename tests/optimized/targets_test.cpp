// Every vector target that this CPU can run, against the reference.
#include "generators/tiles/board_recipe.hpp"
#include "optimized/bulk_text.hpp"
#include "rulefuzz/optimized/dice.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/dice.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

class Target : public ::testing::TestWithParam<std::string> {
  void SetUp() override {
    if (!optimized::use_target(GetParam())) GTEST_SKIP() << "this CPU cannot run " << GetParam();
  }
  void TearDown() override { optimized::use_target(optimized::targets().front()); }
};

const std::string kSlack(128, ' ');

bool moves_agree(const Board& board) {
  const std::array<Board, 4> moved = optimized::move_every_way(board);
  return std::ranges::all_of(kDirections, [&](Direction direction) {
    return moved.at(static_cast<int>(direction)) == reference::move_board(board, direction);
  });
}

// Breadth first with no pruning but of repeated boards, which makes ten moves affordable.
Tile best_by_levels(const Board& start, int moves) {
  std::set<Board> seen{start};
  std::vector<Board> level{start};
  while (moves-- > 0) {
    for (const Board& board : std::exchange(level, {})) {
      for (const Direction direction : kDirections) {
        if (const auto [next, is_new] = seen.insert(reference::move_board(board, direction)); is_new)
          level.push_back(*next);
      }
    }
  }
  Tile best = 0;
  for (const Board& board : seen) best = std::max(best, reference::largest_tile(board));
  return best;
}

TEST_P(Target, MovesEveryLineUpToSevenCells) {
  std::vector<Row> lines;
  generators::line_domain({1, 7, 16}).enumerator.visit_below(8, [&](const Row& line) {
    return lines.push_back(line), true;
  });
  ASSERT_EQ(lines.size(), 21844);
  for (std::size_t first = 0; first < lines.size();) {
    Board board(lines[first].size(), lines[first]);
    for (Row& row : board) row = first < lines.size() && lines[first].size() == row.size() ? lines[first++] : row;
    ASSERT_TRUE(moves_agree(board)) << reference::board_text(board);
  }
}

TEST_P(Target, MovesBoardsOfEverySizeWithHugeTiles) {
  const auto domain = generators::move_domain({1, kMaxSide, Tile{1} << 36});
  for (std::uint64_t index = 0; index < 400; ++index) ASSERT_TRUE(moves_agree(domain.case_at(1, index).board)) << index;
}

TEST_P(Target, SearchesEveryBoardUpToTwoByTwo) {
  int count = 0;
  generators::board_domain().enumerator.visit_below(10, [&](const Board& board) {
    ++count;
    EXPECT_EQ(optimized::search(board, 5), best_by_levels(board, 5)) << reference::board_text(board);
    return !HasFailure();
  });
  EXPECT_EQ(count, 14650);
}

// On fragile boards the bounds are tight, and the one best sequence is easily pruned away.
TEST_P(Target, SearchesFragileBoardsAtEveryDepth) {
  const auto domain = generators::board_domain();
  for (std::uint64_t index = 0; index < 120; ++index) {
    const Board board = domain.case_at(2, index);
    for (int moves = 0; moves <= (board.size() <= 4 && index % 4 == 0 ? 7 : board.size() <= 8 ? 6 : 5); ++moves) {
      ASSERT_EQ(optimized::search(board, moves), reference::search(board, moves))
          << moves << " moves on " << reference::board_text(board);
    }
  }
}

TEST_P(Target, SearchesTenMovesWhereAllAreNeeded) {
  const auto domain = generators::board_domain(10, {3, 4});
  for (std::uint64_t index = 0; index < 25; ++index) {
    const Board board = domain.case_at(3, index);
    ASSERT_EQ(optimized::search(board, 10), best_by_levels(board, 10)) << reference::board_text(board);
  }
}

// The first two need the move down that a run of three tells from the move up. The others need two moves on one axis.
TEST_P(Target, DropsNoMoveThatOnlySeemsToRepeatAnother) {
  for (const auto& [board, moves] :
       std::vector<std::pair<Board, int>>{{{{8, 16, 16, 16}, {8, 0, 8, 16}, {2, 0, 0, 8}, {16, 2, 0, 16}}, 7},
                                          {{{2, 2, 2, 0}, {2, 4, 2, 0}, {0, 4, 4, 8}, {2, 0, 0, 0}}, 6},
                                          {{{16, 4, 0, 32}, {8, 16, 16, 0}, {4, 0, 2, 2}, {2, 8, 32, 8}}, 7},
                                          {{{8, 32, 0, 16}, {2, 16, 16, 2}, {4, 0, 0, 16}, {16, 0, 8, 8}}, 7}})
    EXPECT_EQ(optimized::search(board, moves), best_by_levels(board, moves)) << reference::board_text(board);
}

// Such boards soon lie flat or tall, and few values make them shrink with every move.
TEST_P(Target, SearchesLargeBoardsThatLoseTheirEmptyRows) {
  Rng rng(5);
  for (int round = 0; round < 60; ++round) {
    const int side = rng.between(6, kMaxSide);
    const int percent_full = rng.pick(std::array{5, 15, 30, 70});
    const int values = rng.pick(std::array{3, 6, 10});
    Board board(side, Row(side));
    for (Row& row : board) {
      for (Tile& tile : row) tile = rng.percent(percent_full) ? Tile{2} << rng.below(values) : 0;
    }
    const int moves = side <= 10 ? 7 : 6;
    ASSERT_EQ(optimized::search(board, moves), best_by_levels(board, moves)) << reference::board_text(board);
  }
}

// A ladder 2 2 4 8 ... has exactly the mass, and needs exactly the moves, that the bound allows.
TEST_P(Target, MassBoundIsTightOnLadders) {
  for (int steps = 1; steps <= 10; ++steps) {
    Board board(steps + 1, Row(steps + 1));
    for (int k = 0; k <= steps; ++k) board[0][k] = Tile{2} << std::max(0, k - 1);
    EXPECT_EQ(optimized::search(board, steps), Tile{2} << steps);
    EXPECT_EQ(optimized::search(board, steps - 1), Tile{1} << steps);
  }
  EXPECT_EQ(optimized::search(Board(kMaxSide, Row(kMaxSide, 1024)), 10), 262144);
}

TEST_P(Target, RanksEverySequenceInOrder) {
  const Board board{{2, 2, 0, 4}, {8, 0, 4, 2}, {0, 16, 2, 0}, {8, 0, 0, 32}};
  const optimized::SequenceRanks ranks = optimized::rank_every_sequence(optimized::to_ranks(board));
  for (int sequence = 0; sequence < 1024; ++sequence) {
    Board moved = board;
    for (int move = 0; move < 5; ++move) moved = reference::move_board(moved, kDirections.at(sequence >> 2 * move & 3));
    ASSERT_EQ(optimized::tile_of(ranks.at(sequence)), reference::largest_tile(moved)) << sequence;
  }
}

TEST_P(Target, FastParserStopsAtWhateverIsNotPlain) {
  const std::string plain = "2\n2 2\n1024 0\n1\n16\n";
  for (const std::string odd : {"1\n3\n", "1\n0\n", "1\n-2\n", "1\n2x\n", "1\n02\n", "1\n2048\n", "1\n11024\n",
                                "x1\n2\n", "1x2\n", "21\n", "1\n2-\n", "1\n228\n", "2\n2 3 2 2\n", "1\n10240\n"}) {
    std::string answers;
    EXPECT_EQ(optimized::solve_plain_boards(plain + odd + kSlack, 5, answers), plain.size() - 1) << odd;
    EXPECT_EQ(answers, "1024\n16\n");
  }
}

TEST_P(Target, FastParserTakesOnlyTheElevenCellsAmongAllShortWords) {
  const std::string letters("01234568 \0\x80\x8A", 12);
  std::set<std::string> taken;
  for (std::size_t code = 0; code < std::size_t{12} * 12 * 12 * 12 * 12; ++code) {
    std::string word;
    for (std::size_t rest = code; word.size() < 5; rest /= 12) word += letters[rest % 12];
    word.resize(std::min(word.size(), word.find(' ')));
    std::string answer;
    if (optimized::solve_plain_boards("2 2 " + word + " 0 0" + kSlack, 0, answer) == 0) continue;
    taken.insert(word);
    ASSERT_EQ(answer, word == "0" ? "2\n" : word + "\n");
  }
  EXPECT_EQ(taken, (std::set<std::string>{"0", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024"}));
}

TEST_P(Target, FastParserTakesAnySpacingAndNeverANumberThatIsCutShort) {
  const std::string text = "2 \r\n2\t2  \r\n128 0\r\n\r\n1\r\n256" + kSlack;
  std::string answers;
  optimized::solve_plain_boards(text, 5, answers);
  EXPECT_EQ(answers, "128\n256\n");
  for (std::size_t length = 0; length <= text.size() - kSlack.size(); ++length) {
    optimized::solve_plain_boards(std::string_view(text).substr(0, length), 5, answers = "");
    EXPECT_TRUE(answers.empty() || answers == "128\n") << length;
  }
}

INSTANTIATE_TEST_SUITE_P(Optimized, Target, ::testing::Values("avx3_dl", "avx3", "avx2", "ssse3", "baseline", "scalar"),
                         [](const auto& info) { return info.param; });

TEST(OptimizedDice, MatchesOutputMapAndFaces) {
  const auto domain = generators::dice_domain();
  for (std::uint64_t index = 0; index < 2000; ++index) {
    const DiceCase input = domain.case_at(1, index);
    ASSERT_EQ(optimized::roll_dice(input), reference::roll_dice(input)) << reference::dice_text(input);
  }
}

}  // namespace
}  // namespace rulefuzz::test
