#include "generators/tiles/board_recipe.hpp"

#include <bit>

#include "generators/tiles/fragility.hpp"
#include "rulefuzz/reference/search.hpp"

namespace rulefuzz::generators {
namespace {

int draw_rank(const BoardMix& mix, Rng& rng) {
  if (!rng.percent(mix.fill_percent)) return 0;
  const int rank = rng.between(mix.low_rank, mix.high_rank);
  return mix.favour_low ? std::min(rank, rng.between(mix.low_rank, mix.high_rank)) : rank;
}

Tile& any_cell(Board& board, Rng& rng) {
  Row& row = board[rng.below(board.size())];
  return row[rng.below(row.size())];
}

// Splits the highest tile again and again, so that the best answer needs every piece. One piece lies on the last
// row and one on the last column, where loops end too early.
Board scattered_pieces(const BoardMix& mix, int moves, const BoardLimits& limits, Rng& rng) {
  std::vector<Tile> pieces{Tile{2} << rng.between(std::min(moves, rank_of(limits.max_tile)), rank_of(limits.max_tile))};
  for (int splits = rng.between(1, moves + 3); splits > 0; --splits) {
    Tile& piece = pieces[rng.percent(60) ? pieces.size() - 1 : rng.below(pieces.size())];
    if (piece > 2) pieces.push_back(piece /= 2);
  }
  rng.shuffle(pieces);
  Board board(mix.side, Row(mix.side));
  if (rng.percent(30)) board = fill_board({mix.side, 1, 1, rng.between(5, 40)}, rng);
  for (std::size_t i = 1; i + 1 < pieces.size(); ++i) any_cell(board, rng) = std::min(pieces[i], limits.max_tile);
  board.back()[rng.below(mix.side)] = std::min(pieces.back(), limits.max_tile);
  board[rng.below(mix.side)].back() = std::min(pieces.front(), limits.max_tile);
  return board;
}

// No move changes this board, so the answer has to be read from the one cell on its rim that holds it.
Board stuck_board(int side, Rng& rng) {
  Board board(side, Row(side));
  for (int r = 0; r < side; ++r) {
    for (int c = 0; c < side; ++c) board[r][c] = (r + c) % 2 == 0 ? 2 : 4;
  }
  board[0][rng.percent(70) ? 0 : rng.below(side)] = 8;
  return reflected(board, rng.below(8));
}

void mutate(optimized::RankBoard& board, const BoardMix& mix, Rng& rng) {
  optimized::Rank& cell = board.cells[rng.below(board.area())];
  if (rng.percent(30)) {
    std::swap(cell, board.cells[rng.below(board.area())]);
  } else {
    cell = static_cast<optimized::Rank>(draw_rank(mix, rng));
  }
}

bool has_tile(const optimized::RankBoard& board) {
  return std::any_of(board.cells.begin(), board.cells.begin() + board.area(), [](int rank) { return rank != 0; });
}

// Hill climbing. Level steps are taken too, so that it wanders instead of sticking.
Board climb(const Board& start, const BoardMix& mix, const Goal& goal, int steps, Rng& rng) {
  optimized::RankBoard best = optimized::to_ranks(start);
  int best_distance = goal.distance(best);
  for (int step = 0; step < steps && best_distance > 0; ++step) {
    optimized::RankBoard next = best;
    mutate(next, mix, rng);
    if (rng.percent(30)) mutate(next, mix, rng);
    if (next.cells == best.cells || !has_tile(next)) continue;
    const int distance = goal.distance(next);
    if (distance > best_distance) continue;
    best = next;
    best_distance = distance;
  }
  return optimized::to_tiles(best);
}

// Each step costs in proportion to the area, and far more beyond five moves.
int steps_for(int side, int moves) { return moves > 5 ? (side <= 5 ? 900 / (side * side) : 0) : 2400 / (side * side); }

}  // namespace

int rank_of(Tile tile) { return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(tile) >> 1)); }

int side_at_percentile(int percentile, Rng& rng) {
  if (percentile < 4) return 2;
  if (percentile < 38) return 3;
  if (percentile < 65) return 4;
  if (percentile < kSmallBoardPercent) return 5;
  if (percentile < 89) return rng.between(6, 8);
  if (percentile < 97) return rng.between(9, kMaxSide - 1);
  return kMaxSide;
}

BoardMix mix_for(int side, int span, int density, const BoardLimits& limits, Rng& rng) {
  constexpr std::array<int, kSpans> kRanks{1, 2, 3, 3, 4, 5, 6, 40};
  constexpr std::array<int, kDensities> kFill{15, 35, 55, 70, 85, 95, 100, 100};
  const int top = rank_of(limits.max_tile);
  const int ranks = std::min(kRanks.at(span), top);
  const int place = rng.below(4);
  const int low = place == 0 ? 1 : place == 1 ? top - ranks + 1 : rng.between(1, top - ranks + 1);
  return {side, low, low + ranks - 1, kFill.at(density), rng.percent(35)};
}

Board fill_board(const BoardMix& mix, Rng& rng) {
  Board board(mix.side, Row(mix.side));
  Tile seen = 0;
  for (Row& row : board) {
    for (Tile& tile : row) seen |= tile = optimized::tile_of(draw_rank(mix, rng));
  }
  if (seen == 0) any_cell(board, rng) = optimized::tile_of(mix.low_rank);
  return board;
}

Board fragile_board(const BoardMix& mix, int moves, const BoardLimits& limits, Rng& rng) {
  if (rng.percent(mix.side > 5 ? 50 : 8)) {
    const int symmetry = rng.percent(70) ? 0 : rng.below(8);
    return reflected(scattered_pieces(mix, moves, limits, rng), symmetry);
  }
  Board board = fill_board(mix, rng);
  // No goal foresees every mistake, so some boards are left as they are.
  if (rng.percent(15)) return limits.max_tile >= 8 && rng.percent(15) ? stuck_board(mix.side, rng) : board;
  const Goal goal = Goal::any(moves, rng);
  return climb(board, mix, goal, steps_for(mix.side, moves), rng);
}

std::optional<Board> smaller_board(const Board& best, int moves, const BoardLimits& limits, Rng& rng) {
  const int longest = static_cast<int>(best.size()) - 1;
  if (longest < limits.min_side) return std::nullopt;
  // The next size down is the likeliest to fail, and 3 and 4 are cheap.
  const int wanted = rng.percent(longest <= 5 ? 75 : 10) ? longest : rng.between(2, 5);
  const int side = std::clamp(wanted, limits.min_side, longest);
  const int span = rng.below(kSpans);
  BoardMix mix = mix_for(side, span, rng.below(kDensities), limits, rng);
  if (rng.percent(40)) {
    const int highest = std::min(rank_of(reference::largest_tile(best)) + rng.below(3), rank_of(limits.max_tile));
    mix.low_rank = std::max(1, highest - (mix.high_rank - mix.low_rank));
    mix.high_rank = highest;
  }
  if (rng.percent(35) || longest > 7) return fragile_board(mix, moves, limits, rng);

  Board start = best;
  while (std::ssize(start) > side) {
    const std::size_t row = rng.below(start.size());
    const std::size_t column = rng.below(start.size());
    start = without_row_and_column(std::move(start), row, column);
  }
  if (rng.percent(70) || reference::largest_tile(start) == 0) start = fill_board(mix, rng);
  const Goal goal = Goal::met_by(optimized::to_ranks(best), moves, rng);
  return climb(start, mix, goal, steps_for(side, moves), rng);
}

Board without_row_and_column(Board board, std::size_t row, std::size_t column) {
  erase_run(board, row);
  for (Row& line : board) erase_run(line, column);
  return board;
}

Board reflected(const Board& board, int symmetry) {
  Board image = board;
  const std::size_t last = board.size() - 1;
  for (std::size_t r = 0; r <= last; ++r) {
    for (std::size_t c = 0; c <= last; ++c) {
      const std::size_t row = (symmetry & 1) != 0 ? last - r : r;
      const std::size_t column = (symmetry & 2) != 0 ? last - c : c;
      image[r][c] = (symmetry & 4) != 0 ? board[column][row] : board[row][column];
    }
  }
  return image;
}

}  // namespace rulefuzz::generators
