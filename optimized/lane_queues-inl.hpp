// The search of any number of moves. Highway includes this once for each target.
#if defined(RULEFUZZ_LANE_QUEUES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEFUZZ_LANE_QUEUES_INL
#undef RULEFUZZ_LANE_QUEUES_INL
#else
#define RULEFUZZ_LANE_QUEUES_INL
#endif

#include <utility>

#include "optimized/lane_search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rulefuzz::optimized::HWY_NAMESPACE {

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

/// Writes the chosen lanes of many vectors with no gaps, and up to a vector's bytes in all.
class Packing {
 public:
#if HWY_TARGET == HWY_AVX3_DL
  HWY_INLINE explicit Packing(Mask chosen) : chosen_(chosen) {}
  [[nodiscard]] HWY_INLINE int count() const { return static_cast<int>(CountTrue(kTag, chosen_)); }
  HWY_INLINE void store(const Vector& lanes, Rank* packed) const { StoreU(Compress(lanes, chosen_), kTag, packed); }

 private:
  Mask chosen_;
#else
  // Other targets shuffle bytes only within 16-byte blocks.
  HWY_INLINE explicit Packing(Mask chosen) {
    const std::uint64_t bits = bits_of(chosen);
    Rank order[kWidth + 16] = {};
    pack_lanes(And(Iota(kTag, 0), splat(15)), bits, order);
    for (int block = 0; block < kBlocks; ++block) {
      shuffles_[block] = LoadU(Block(), order + starts_[block]);
      starts_[block + 1] = starts_[block] + hwy::PopCount(bits >> (16 * block) & 0xFFFF);
    }
  }
  [[nodiscard]] HWY_INLINE int count() const { return static_cast<int>(starts_[kBlocks]); }
  HWY_INLINE void store(const Vector& lanes, Rank* packed) const {
    for (std::ptrdiff_t block = 0; block < kBlocks; ++block) {
      const auto part = Load(Block(), reinterpret_cast<const Rank*>(&lanes) + 16 * block);
      StoreU(TableLookupBytes(part, shuffles_[block]), Block(), packed + starts_[block]);
    }
  }

 private:
  using Block = hn::Full128<Rank>;
  static constexpr int kBlocks = kWidth / 16;
  hn::Vec<Block> shuffles_[kBlocks];
  std::size_t starts_[kBlocks + 1] = {};
#endif
};

/// Boards that wait to be moved up and down, packed so that no lane idles. A board is queued transposed to stand for
/// its moves left and right. All their tiles lie within shape().
class Queue {
 public:
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] Shape shape() const { return shape_; }

  void clear(int side) {
    side_ = side;
    count_ = 0;
    shape_ = {};
  }

  void start_with(const RankBoard& board) {
    for (std::ptrdiff_t r = 0; r < side_; ++r) {
      for (std::ptrdiff_t c = 0; c < side_; ++c) at(r, c)[0] = at(c, r)[1] = board.cells[r * side_ + c];
    }
    count_ = 2;
    shape_ = {side_, side_};
  }

  /// Needs count() < kWidth.
  HWY_INLINE void add(const Batch& batch, Shape shape, Mask chosen, bool transposed) {
    const Packing packing(chosen);
    const int offset = std::exchange(count_, count_ + packing.count());
    const Shape added = transposed ? shape.transposed() : shape;
    const Shape both{std::max(shape_.rows, added.rows), std::max(shape_.columns, added.columns)};
    empty_between(shape_, both, 0);
    empty_between(added, both, offset);
    shape_ = both;
    const std::ptrdiff_t row_step = (transposed ? 1 : side_) * kCellBytes;
    const std::ptrdiff_t column_step = (transposed ? side_ : 1) * kCellBytes;
    const Vector* cell = batch.cells;
    for (std::ptrdiff_t r = 0; r < shape.rows; ++r) {
      Rank* const row = cells_ + offset + r * row_step;
#pragma GCC unroll 2
      for (std::ptrdiff_t c = 0; c < shape.columns; ++c) packing.store(*cell++, row + c * column_step);
    }
  }

  /// Those of the last kWidth boards, from the top or the bottom. Lanes beyond count() hold leftovers.
  HWY_INLINE Lines columns(Direction direction) {
    const std::ptrdiff_t down = side_ * kCellBytes;
    Rank* const top = cells_ + std::max(0, count_ - kWidth);
    return {direction == Direction::up ? Line{top, down} : Line{top + (shape_.rows - 1) * down, -down}, kCellBytes};
  }

  void drop_last() {
    count_ = std::max(0, count_ - kWidth);
    if (count_ == 0) shape_ = {};
  }

 private:
  static constexpr std::ptrdiff_t kCellBytes = 2 * std::ptrdiff_t{kWidth};

  HWY_INLINE Rank* at(std::ptrdiff_t row, std::ptrdiff_t column) {
    return cells_ + (row * side_ + column) * kCellBytes;
  }

  HWY_INLINE void empty_between(Shape inner, Shape outer, int first_lane) {
    if (inner.rows == outer.rows && inner.columns == outer.columns) return;
    for (std::ptrdiff_t r = 0; r < outer.rows; ++r) {
      Rank* const row = at(r, 0) + first_lane;
      for (std::ptrdiff_t c = r < inner.rows ? inner.columns : 0; c < outer.columns; ++c)
        StoreU(Zero(kTag), kTag, row + c * kCellBytes);
    }
  }

  std::ptrdiff_t side_;
  int count_;
  Shape shape_;
  alignas(kLanes) Rank cells_[kMaxCells * kCellBytes];
};

/// The rows that hold a tile in some lane that is used.
HWY_INLINE std::ptrdiff_t height_of(const Batch& batch, Shape shape, Mask used) {
  for (; shape.rows > 1; --shape.rows) {
    Vector tiles = Zero(kTag);
    for (std::ptrdiff_t c = 1; c <= shape.columns; ++c) tiles = Or(tiles, batch.cells[shape.rows * shape.columns - c]);
    if (any(AndNot(is_empty(tiles), used))) break;
  }
  return shape.rows;
}

/// Not 0 in the lanes whose boards differ within `shape`.
HWY_INLINE Vector differences_between(Lines columns, const Batch& batch, Shape shape) {
  Vector differences = Zero(kTag);
  for (std::ptrdiff_t r = 0; r < shape.rows; ++r) {
    for (std::ptrdiff_t c = 0; c < shape.columns; ++c) {
      const Vector cell = LoadU(kTag, columns.line.at(r) + c * columns.apart);
      differences = Or(differences, Xor(cell, batch.cells[r * shape.columns + c]));
    }
  }
  return differences;
}

/// Depth first over full batches. A board that has moved down is turned over, and its empty rows are cut off, so boards
/// shrink as their tiles merge. Safe because neither a mirror nor an empty row at the edge changes what can merge.
class QueuedSearch {
 public:
  int run(const RankBoard& board, int moves) {
    score_ = opening_score(board, board.side, moves);
    if (score_.is_final()) return score_.best;
    for (int left = 1; left <= moves; ++left) {
      for (Queue& queue : levels_[left].queues) queue.clear(board.side);
    }
    levels_[moves].queues[0].start_with(board);
    for (int left = moves; left > 0 && !score_.is_final(); --left) {
      for (Queue& queue : levels_[left].queues) {
        if (queue.count() > 0) expand(left, queue);
      }
    }
    return score_.best;
  }

 private:
  // For each number of moves left.
  struct Level {
    std::array<Queue, 2> queues;  // The second is for flat boards, which would make a square with tall ones.
    Batch children;
  };

  HWY_NOINLINE void expand(int moves, Queue& queue) {
    for (const Direction direction : {Direction::up, Direction::down}) {
      if (!score_.is_final()) move_last(moves, queue, direction);
    }
    queue.drop_last();
  }

  HWY_INLINE void move_last(int moves, Queue& queue, Direction direction) {
    Batch& children = levels_[moves].children;
    Shape shape = queue.shape();
    const Lines parents = queue.columns(direction);
    const Lines moved{{Cells(children).first, shape.columns * kWidth}, kWidth};
    const Mask used = FirstN(kTag, static_cast<std::size_t>(std::min(queue.count(), kWidth)));
    const Vector made =
        IfThenElseZero(used, move_lines<0>(static_cast<int>(shape.rows), parents, moved, shape.columns));
    if (any(Gt(made, splat(score_.best)))) score_.raise(made);
    shape.rows = height_of(children, shape, used);
    if (moves == 2) score_.raise(IfThenElseZero(used, rank_after_last_move(children, shape)));
    if (moves <= 2) return;
    const auto [along_rows, along_columns] = prospects_of(children, shape, score_.best, moves - 1);
    // Safe to drop a board that did not change: a shortest way to the best tile has no idle move. Tiles lie
    // toward the top, so a move down is seldom idle.
    Mask may_turn = And(used, along_rows);
    if (direction == Direction::up && any(And(may_turn, is_empty(made))))
      may_turn = AndNot(is_empty(Or(made, differences_between(parents, children, shape))), may_turn);
    enqueue(moves - 1, children, shape, may_turn, true);
    // Safe to skip this axis after a move with no merge: sliding keeps each column's order, so the next move
    // along it gives a board that the parent reaches in one move.
    enqueue(moves - 1, children, shape, AndNot(is_empty(made), along_columns), false);
  }

  HWY_INLINE void enqueue(int moves, const Batch& batch, Shape shape, Mask chosen, bool transposed) {
    if (!any(chosen) || score_.is_final()) return;
    constexpr int kFlatness = 5;  // Less would not pay for the batches that are left half full.
    const Shape added = transposed ? shape.transposed() : shape;
    Queue& queue = levels_[moves].queues[added.columns - added.rows >= kFlatness ? 1 : 0];
    queue.add(batch, shape, chosen, transposed);
    if (queue.count() >= kWidth) expand(moves, queue);
  }

  std::array<Level, kMaxMoves + 1> levels_;
  Score score_;
};

}  // namespace rulefuzz::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
