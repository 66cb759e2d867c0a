// Fills boards from a drawn mix, and screens them for fragile answers.
#pragma once

#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/generators/domains.hpp"

namespace rulefuzz::generators {

struct BoardMix {
  int side = 1;
  int low_rank = 1;  // Tiles run from 2^low_rank to 2^high_rank.
  int high_rank = 1;
  int fill_percent = 100;
  bool favour_low = false;
};

inline constexpr int kSpans = 8;
inline constexpr int kDensities = 8;
inline constexpr int kSmallBoardPercent = 76;

int rank_of(Tile tile);
/// Sides by what they reveal for what they cost: mostly 3 to 5. The first kSmallBoardPercent are at most 5.
int side_at_percentile(int percentile, Rng& rng);
/// `span` is below kSpans, and `density` below kDensities.
BoardMix mix_for(int side, int span, int density, const BoardLimits& limits, Rng& rng);

Board fill_board(const BoardMix& mix, Rng& rng);
Board fragile_board(const BoardMix& mix, int moves, const BoardLimits& limits, Rng& rng);

/// A fragile board with a shorter side, often fragile in the same way as `best`.
std::optional<Board> smaller_board(const Board& best, int moves, const BoardLimits& limits, Rng& rng);

Board without_row_and_column(Board board, std::size_t row, std::size_t column);
/// `symmetry` is 0 to 7, and 0 changes nothing.
Board reflected(const Board& board, int symmetry);

}  // namespace rulefuzz::generators
