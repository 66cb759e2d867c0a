// What the two searches share. Highway includes this once for each target.
#if defined(RULEFUZZ_LANE_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEFUZZ_LANE_SEARCH_INL
#undef RULEFUZZ_LANE_SEARCH_INL
#else
#define RULEFUZZ_LANE_SEARCH_INL
#endif

#include <algorithm>

#include "optimized/lane_move-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rulefuzz::optimized::HWY_NAMESPACE {

struct Shape {
  std::ptrdiff_t rows;
  std::ptrdiff_t columns;

  [[nodiscard]] Shape transposed() const { return {columns, rows}; }
};

HWY_INLINE int highest_of(Vector ranks) {
  alignas(kLanes) Rank lanes[kWidth];
  Store(ranks, kTag, lanes);
  Rank highest = 0;
  for (const Rank rank : lanes) highest = std::max(highest, rank);
  return highest;
}

/// The best rank so far, and the bound at which the search may stop.
struct Score {
  int best = 0;
  int bound = 0;

  HWY_INLINE void raise(Vector ranks) { best = std::max(best, highest_of(ranks)); }
  [[nodiscard]] bool is_final() const { return best >= bound; }
};

HWY_INLINE Score opening_score(const RankBoard& board, int side, int moves) {
  const int area = side * side;
  Vector ranks = Zero(kTag);
  for (int cell = 0; cell < area; cell += kWidth) ranks = Max(ranks, Load(kTag, &board.cells[cell]));
  const int largest = highest_of(ranks);
  std::array<int, kMaxMoves> counts{};
  for (int cell = 0; cell < area; cell += kWidth) {
    const Vector depth = Sub(splat(largest), Load(kTag, &board.cells[cell]));
    for (int k = 0; k < moves; ++k) counts[k] += static_cast<int>(CountTrue(kTag, Eq(depth, splat(k))));
  }
  return {largest, rank_bound(largest, moves, [&](int rank) { return counts[largest - rank]; })};
}

/// The highest rank that one more move can make, where that is a new highest, of boards that have just moved up. Safe
/// because equal tiles with only gaps between them always give a merge of their rank, and the lower of two unequal
/// neighbours, plus one, is no more than the higher, which is on the board already.
HWY_INLINE Vector rank_after_last_move(const Batch& batch, Shape shape) {
  static const Vector kEmptyRow[kMaxSide] = {};
  Vector paired = Zero(kTag);
  for (std::ptrdiff_t r = 0; r < shape.rows; ++r) {
    const Vector* const row = batch.cells + r * shape.columns;
    const Vector* const row_above = r == 0 ? kEmptyRow : row - shape.columns;
    Vector to_the_left = Zero(kTag);
#pragma GCC unroll 4
    for (std::ptrdiff_t c = 0; c < shape.columns; ++c) {
      paired = Max(paired, Min(row[c], Max(to_the_left, row_above[c])));
      to_the_left = IfThenElse(is_empty(row[c]), to_the_left, row[c]);
    }
  }
  return Add(paired, splat(1));
}

}  // namespace rulefuzz::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
