// The move kernel: a cell is a vector, and each byte lane is a board of its own.
// Highway includes this once for each target.
#if defined(RULEFUZZ_LANE_MOVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEFUZZ_LANE_MOVE_INL
#undef RULEFUZZ_LANE_MOVE_INL
#else
#define RULEFUZZ_LANE_MOVE_INL
#endif

#include <hwy/highway.h>

#include <utility>

#include "rulefuzz/optimized/backend.hpp"

HWY_BEFORE_NAMESPACE();
namespace rulefuzz::optimized::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Rank, kLanes>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
inline constexpr Tag kTag;
inline constexpr int kWidth = static_cast<int>(hn::MaxLanes(kTag));

/// As many boards as a vector has lanes.
struct alignas(kLanes) Batch {
  Vector cells[kMaxCells];
};

/// A side known at compile time, so that loops over small boards unroll; 0 stands for any side.
template <int kSide>
constexpr int side_or(int side) {
  return kSide == 0 ? side : kSide;
}

HWY_INLINE Vector splat(int rank) { return Set(kTag, static_cast<Rank>(rank)); }
HWY_INLINE Mask is_empty(Vector cell) { return Eq(cell, Zero(kTag)); }
HWY_INLINE bool any(Mask mask) { return !AllFalse(kTag, mask); }

/// Moves one line toward from[0], in registers. `made` collects the highest rank that a merge made.
template <int kSide>
HWY_INLINE void move_line(const Vector* from, Vector* to, std::ptrdiff_t step, Vector& made) {
  // A tile waits until the next tile shows whether the two merge. That leaves the right tiles, with gaps.
  Vector line[kSide];
  Vector waiting = from[0];
#pragma GCC unroll 20
  for (int k = 1; k < kSide; ++k) {
    const Vector tile = from[k * step];
    const Mask present = Ne(tile, Zero(kTag));
    const Mask merges = And(present, Eq(tile, waiting));
    const Vector released = IfThenElse(merges, Add(waiting, splat(1)), waiting);
    made = IfThenElse(merges, Max(made, released), made);
    line[k - 1] = IfThenElseZero(present, released);
    waiting = IfThenZeroElse(merges, IfThenElse(present, tile, waiting));
  }
  line[kSide - 1] = waiting;
#pragma GCC unroll 20
  for (int k = kSide - 2; k >= 0; --k) {
    const Mask gap = is_empty(line[k]);
#pragma GCC unroll 20
    for (int j = k; j < kSide - 1; ++j) line[j] = IfThenElse(gap, line[j + 1], line[j]);
    line[kSide - 1] = IfThenZeroElse(gap, line[kSide - 1]);
  }
#pragma GCC unroll 20
  for (int k = 0; k < kSide; ++k) to[k * step] = line[k];
}

template <int kSide>
HWY_INLINE void move_lines(const Batch& from, Batch& to, Direction direction, Vector& made) {
  const bool vertical = direction == Direction::up || direction == Direction::down;
  const bool reversed = direction == Direction::down || direction == Direction::right;
  const std::ptrdiff_t along = vertical ? kSide : 1;
  const std::ptrdiff_t across = vertical ? 1 : kSide;
  const std::ptrdiff_t wall = reversed ? along * (kSide - 1) : 0;
  Vector highest = Zero(kTag);
  for (int line = 0; line < kSide; ++line) {
    const std::ptrdiff_t first = wall + line * across;
    move_line<kSide>(from.cells + first, to.cells + first, reversed ? -along : along, highest);
  }
  made = highest;
}

template <int kSide>
HWY_NOINLINE void move_lines_of_side(const Batch& from, Batch& to, Direction direction, Vector& made) {
  move_lines<kSide>(from, to, direction, made);
}

template <int... kBelow>
constexpr auto movers(std::integer_sequence<int, kBelow...> /*sides less one*/) {
  return std::array{&move_lines_of_side<kBelow + 1>...};
}
inline constexpr auto kMovers = movers(std::make_integer_sequence<int, kMaxSide>());

/// Moves every lane the same way. Returns the highest rank made by a merge, or 0 where nothing merged.
template <int kSide = 0>
HWY_INLINE Vector move_all(const Batch& from, Batch& to, int side, Direction direction) {
  Vector made;
  if constexpr (kSide == 0) {
    kMovers[side - 1](from, to, direction, made);
  } else {
    move_lines<kSide>(from, to, direction, made);
  }
  return made;
}

HWY_INLINE void swap_where(Mask mask, Vector& a, Vector& b) {
  const Vector old_a = a;
  a = IfThenElse(mask, b, old_a);
  b = IfThenElse(mask, old_a, b);
}

/// Each lane's own direction. It is taken by turning the lane's board and moving left.
struct Turn {
  /// Lane l takes the base-4 digit of first_lane + l at `place`.
  HWY_INLINE Turn(int first_lane, int place) {
    const Vector lane = Iota(kTag, static_cast<Rank>(first_lane));
    mirrored = TestBit(lane, splat(1 << (2 * place)));
    transposed = Not(TestBit(lane, splat(2 << (2 * place))));
  }

  HWY_INLINE void transpose(Batch& batch, int side) const {
    for (int r = 1; r < side; ++r) {
      for (int c = 0; c < r; ++c) swap_where(transposed, batch.cells[r * side + c], batch.cells[c * side + r]);
    }
  }

  HWY_INLINE void mirror(Batch& batch, int side) const {
    for (int r = 0; r < side; ++r) {
      for (int c = 0; c < side / 2; ++c) {
        swap_where(mirrored, batch.cells[r * side + c], batch.cells[r * side + side - 1 - c]);
      }
    }
  }

  /// Leaves the boards turned, which is enough where all four moves follow.
  template <int kSide = 0>
  HWY_INLINE Vector move(Batch& batch, int side) const {
    transpose(batch, side);
    mirror(batch, side);
    return move_all<kSide>(batch, batch, side, Direction::left);
  }

  HWY_INLINE Vector move_and_turn_back(Batch& batch, int side) const {
    const Vector made = move(batch, side);
    mirror(batch, side);
    transpose(batch, side);
    return made;
  }

  Mask mirrored;
  Mask transposed;
};

HWY_INLINE void fill_lanes(const RankBoard& board, int side, Batch& batch) {
  for (int cell = 0; cell < side * side; ++cell) batch.cells[cell] = splat(board.cells[cell]);
}

}  // namespace rulefuzz::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
