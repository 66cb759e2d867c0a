// The search of any number of moves. Highway includes this once for each target.
#if defined(RULEFUZZ_LANE_QUEUES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEFUZZ_LANE_QUEUES_INL
#undef RULEFUZZ_LANE_QUEUES_INL
#else
#define RULEFUZZ_LANE_QUEUES_INL
#endif

#include <sys/mman.h>

#include <new>
#include <utility>

#include "optimized/lane_pruning-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rulefuzz::optimized::HWY_NAMESPACE {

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

  HWY_INLINE Parents last() {
    const Lines columns{{cells_ + std::max(0, count_ - kWidth), side_ * kCellBytes}, kCellBytes};
    return {columns, shape_, FirstN(kTag, static_cast<std::size_t>(std::min(count_, kWidth)))};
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

HWY_INLINE Lines columns_of(Batch& batch, Shape shape) {
  return {{Cells(batch).first, shape.columns * kWidth}, kWidth};
}

/// The rows that hold a tile in some lane that is used.
HWY_INLINE std::ptrdiff_t height_of(const Batch& batch, Shape shape, Mask used) {
  for (; shape.rows > 1; --shape.rows) {
    Vector tiles = Zero(kTag);
    for (std::ptrdiff_t c = 1; c <= shape.columns; ++c) tiles = Or(tiles, batch.cells[shape.rows * shape.columns - c]);
    if (any(AndNot(is_empty(tiles), used))) break;
  }
  return shape.rows;
}

inline constexpr std::size_t kHugePageBytes = 2 << 20;

/// Depth first over full batches. A board that has moved down is turned over, and its empty rows are cut off, so boards
/// shrink as their tiles merge. Safe because neither a mirror nor an empty row at the edge changes what can merge.
class alignas(kHugePageBytes) QueuedSearch {
 public:
  // One huge page is had sooner than the hundreds of small ones that a large board touches.
  static void* operator new(std::size_t bytes, std::align_val_t alignment) {
    void* const memory = ::operator new(bytes, alignment);
    madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
  }
  static void operator delete(void* memory, std::align_val_t alignment) { ::operator delete(memory, alignment); }

  int run(const RankBoard& board, int moves) {
    score_ = opening_score(board, board.side, moves);
    if (score_.is_final()) return score_.best;
    for (int left = 1; left <= moves; ++left) {
      for (Queue& queue : levels_[left].queues) queue.clear(board.side);
    }
    levels_[moves].queues[0].start_with(board);
    for (int left = moves; left > 0 && !score_.is_final(); --left) {
      for (Queue& queue : levels_[left].queues) {
        if (queue.count() > 0) expand_last(left, queue);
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

  HWY_INLINE void expand_last(int moves, Queue& queue) {
    expand(moves, queue.last());
    queue.drop_last();
  }

  HWY_NOINLINE void expand(int moves, const Parents& parents) {
    constexpr int kFewestMovesWorthALook = 5;
    const Mask merge_alike = moves >= kFewestMovesWorthALook ? merge_alike_either_way(parents) : FirstN(kTag, 0);
    for (const Direction direction : {Direction::up, Direction::down}) {
      if (!score_.is_final()) move(moves, parents, direction, merge_alike);
    }
  }

  HWY_INLINE void move(int moves, const Parents& parents, Direction direction, Mask merge_alike) {
    Batch& children = levels_[moves].children;
    Shape shape = parents.shape;
    const Mask used = parents.used;
    const Lines moved = columns_of(children, shape);
    const Vector made = IfThenElseZero(
        used, move_lines<0>(static_cast<int>(shape.rows), parents.columns_from(direction), moved, shape.columns));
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
    const Mask may_stay = AndNot(is_empty(made), along_columns);
    // Where both ways merge alike, the same holds if the next move has no merge. And what follows the move down along
    // this axis follows the move up too.
    Mask needless = And(merge_alike, may_stay);
    if (direction == Direction::up && any(needless))
      needless = And(needless, have_no_pair_in_a_column(children, shape));
    enqueue(moves - 1, children, shape, AndNot(needless, may_stay), false);
  }

  HWY_INLINE void enqueue(int moves, Batch& batch, Shape shape, Mask chosen, bool transposed) {
    if (!any(chosen) || score_.is_final()) return;
    const Shape added = transposed ? shape.transposed() : shape;
    constexpr int kMostIdleLanes = kWidth / 6;  // They cost less than packing would.
    if (CountTrue(kTag, chosen) >= kWidth - kMostIdleLanes) {
      Lines columns = columns_of(batch, shape);
      if (transposed) std::swap(columns.line.step, columns.apart);
      return expand(moves, {columns, added, chosen});
    }
    constexpr int kFlatness = 5;  // Less would not pay for the batches that are left half full.
    Queue& queue = levels_[moves].queues[added.columns - added.rows >= kFlatness ? 1 : 0];
    queue.add(batch, shape, chosen, transposed);
    if (queue.count() >= kWidth) expand_last(moves, queue);
  }

  std::array<Level, kMaxMoves + 1> levels_;
  Score score_;
};

}  // namespace rulefuzz::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
