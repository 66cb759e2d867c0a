// What the search of any number of moves asks of its boards, to prune them. Highway includes this once for each target.
#if defined(RULEFUZZ_LANE_PRUNING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEFUZZ_LANE_PRUNING_INL
#undef RULEFUZZ_LANE_PRUNING_INL
#else
#define RULEFUZZ_LANE_PRUNING_INL
#endif

#include "optimized/lane_search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rulefuzz::optimized::HWY_NAMESPACE {

/// Boards that are about to be moved up and down, where they lie. The lanes that are not `used` hold leftovers.
struct Parents {
  Lines columns;  // From the top.
  Shape shape;
  Mask used;

  [[nodiscard]] HWY_INLINE Lines columns_from(Direction wall) const {
    return wall == Direction::up ? columns
                                 : Lines{{columns.line.at(shape.rows - 1), -columns.line.step}, columns.apart};
  }
  [[nodiscard]] HWY_INLINE Vector at(std::ptrdiff_t row, std::ptrdiff_t column) const {
    return LoadU(kTag, columns.line.at(row) + column * columns.apart);
  }
};

/// The lanes that may beat the best rank if their next move is along one axis.
struct Prospects {
  Mask along_rows;
  Mask along_columns;
};

/// rank_bound() for the boards after the next move, without making them. Safe because that move keeps the mass of the
/// tiles that are large enough to take part, and adds to it only by pairs of the rank just below.
/// The boards have just moved up, so their columns have no gaps.
HWY_INLINE Prospects prospects_of(const Batch& batch, Shape shape, int best, int moves) {
  alignas(16) static constexpr Rank kWeights[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128, 255, 255, 255, 255, 255, 255, 255};
  const int too_low = std::max(0, best - (moves - 1));
  const int doublings = best - too_low;
  if (doublings > 7) return {FirstN(kTag, kWidth), FirstN(kTag, kWidth)};  // The sum would not fit a byte.
  const Vector weights = LoadDup128(kTag, kWeights);
  const Vector just_below = splat(too_low > 0 ? too_low : kNoRank);
  Vector mass = Zero(kTag);
  Vector row_pairs = Zero(kTag);  // 200 at most.
  Vector column_pairs = Zero(kTag);
  Vector waiting_above[kMaxSide];
  for (std::ptrdiff_t c = 0; c < shape.columns; ++c) waiting_above[c] = Zero(kTag);
  for (std::ptrdiff_t r = 0; r < shape.rows; ++r) {
    Vector waiting_left = Zero(kTag);
#pragma GCC unroll 2
    for (std::ptrdiff_t c = 0; c < shape.columns; ++c) {
      const Vector tile = batch.cells[r * shape.columns + c];
      const Vector may_pair = VecFromMask(kTag, Eq(tile, just_below));  // -1 or 0, as are those that wait.
      mass = SaturatedAdd(mass, TableLookupBytes(weights, SaturatedSub(tile, splat(too_low))));
      column_pairs = Sub(column_pairs, And(may_pair, waiting_above[c]));
      waiting_above[c] = AndNot(waiting_above[c], may_pair);
      row_pairs = Sub(row_pairs, And(may_pair, waiting_left));
      waiting_left = IfThenElse(is_empty(tile), waiting_left, AndNot(waiting_left, may_pair));
    }
  }
  const Vector too_little = splat((1 << doublings) - 1);
  return {Gt(SaturatedAdd(mass, row_pairs), too_little), Gt(SaturatedAdd(mass, column_pairs), too_little)};
}

/// Not 0 in the lanes whose boards differ within `shape`.
HWY_INLINE Vector differences_between(const Parents& parents, const Batch& batch, Shape shape) {
  Vector differences = Zero(kTag);
  for (std::ptrdiff_t r = 0; r < shape.rows; ++r) {
    for (std::ptrdiff_t c = 0; c < shape.columns; ++c)
      differences = Or(differences, Xor(parents.at(r, c), batch.cells[r * shape.columns + c]));
  }
  return differences;
}

/// The lanes with no three equal tiles in a row in any column. Their columns are left with the same tiles, in the same
/// order, whether they move up or down.
HWY_INLINE Mask merge_alike_either_way(const Parents& parents) {
  Vector thirds = Zero(kTag);
  for (std::ptrdiff_t c = 0; c < parents.shape.columns; ++c) {
    Vector last = Zero(kTag);
    Vector twice = Zero(kTag);  // The last tile, if the one before equals it.
#pragma GCC unroll 2
    for (std::ptrdiff_t r = 0; r < parents.shape.rows; ++r) {
      const Vector tile = parents.at(r, c);
      thirds = Or(thirds, IfThenElseZero(Eq(tile, twice), tile));
      twice = IfThenElse(is_empty(tile), twice, IfThenElseZero(Eq(tile, last), tile));
      last = IfThenElse(is_empty(tile), last, tile);
    }
  }
  return is_empty(thirds);
}

/// The lanes in which no move along the columns would merge. The boards have just moved up.
HWY_INLINE Mask have_no_pair_in_a_column(const Batch& batch, Shape shape) {
  Vector pairs = Zero(kTag);
#pragma GCC unroll 4
  for (std::ptrdiff_t cell = shape.columns; cell < shape.rows * shape.columns; ++cell)
    pairs = Or(pairs, IfThenElseZero(Eq(batch.cells[cell], batch.cells[cell - shape.columns]), batch.cells[cell]));
  return is_empty(pairs);
}

}  // namespace rulefuzz::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
