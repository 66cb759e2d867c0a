// The search over lanes. Highway includes this once for each target.
#if defined(RULEFUZZ_LANE_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEFUZZ_LANE_SEARCH_INL
#undef RULEFUZZ_LANE_SEARCH_INL
#else
#define RULEFUZZ_LANE_SEARCH_INL
#endif

#include <algorithm>
#include <memory>

#include "optimized/lane_move-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rulefuzz::optimized::HWY_NAMESPACE {

/// The best rank so far, and the bound at which the search may stop.
struct Score {
  int best = 0;
  int bound = 0;

  HWY_INLINE void raise(Vector ranks) {
    while (any(Gt(ranks, splat(best)))) ++best;
  }
  [[nodiscard]] bool is_final() const { return best >= bound; }
};

HWY_INLINE Score opening_score(const RankBoard& board, int side, int moves) {
  const int area = side * side;
  Rank largest = 0;
  for (int cell = 0; cell < area; ++cell) largest = std::max(largest, board.cells[cell]);
  std::array<int, kMaxMoves> counts{};
  for (int cell = 0; cell < area; cell += kWidth) {
    const Vector depth = Sub(splat(largest), Load(kTag, &board.cells[cell]));
    for (int k = 0; k < moves; ++k) counts[k] += static_cast<int>(CountTrue(kTag, Eq(depth, splat(k))));
  }
  return {largest, rank_bound(largest, moves, [&](int rank) { return counts[largest - rank]; })};
}

/// Stands in for the last move: no lane of the result exceeds what its board can reach, and each equals that where
/// it is a new highest rank. Safe because equal tiles with only gaps between them always give a merge of their rank,
/// and the lower of two unequal neighbours, plus one, is no more than the higher, which is on the board already.
HWY_INLINE Vector rank_after_last_move(const Batch& batch, int side) {
  Vector paired = Zero(kTag);
  for (int line = 0; line < side; ++line) {
    Vector in_row = batch.cells[line * side];
    Vector in_column = batch.cells[line];
    for (int k = 1; k < side; ++k) {
      const Vector right = batch.cells[line * side + k];
      const Vector below = batch.cells[k * side + line];
      paired = Max(paired, Max(Min(right, in_row), Min(below, in_column)));
      in_row = IfThenElse(is_empty(right), in_row, right);
      in_column = IfThenElse(is_empty(below), in_column, below);
    }
  }
  return Add(paired, splat(1));
}

/// The lanes with enough in large tiles to beat `best` in `moves` moves: rank_bound(), lane by lane.
HWY_INLINE Mask may_beat(const Batch& batch, int side, int best, int moves) {
  alignas(16) static constexpr Rank kWeights[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128, 255, 255, 255, 255, 255, 255, 255};
  const int too_low = std::max(0, best - moves);  // Tiles up to this rank cannot take part.
  const int doublings = best - too_low;
  if (doublings > 7) return FirstN(kTag, kWidth);  // The sum would not fit a byte.
  const Vector weights = LoadDup128(kTag, kWeights);
  Vector mass = Zero(kTag);
  for (int cell = 0; cell < side * side; ++cell) {
    mass = SaturatedAdd(mass, TableLookupBytes(weights, SaturatedSub(batch.cells[cell], splat(too_low))));
  }
  return Gt(mass, splat((1 << doublings) - 1));
}

/// Moves every lane, and returns the highest rank that this move or one more can make, as rank_after_last_move() does.
/// Each line is scanned as it is made and then dropped, so that only the boards moved from take room in the cache.
template <int kSide>
HWY_INLINE Vector rank_after_last_two_moves(Batch& batch, int side, Direction direction) {
  Vector line[kMaxSide];
  Vector across[kMaxSide];
  for (int k = 0; k < side; ++k) across[k] = Zero(kTag);
  Vector made = Zero(kTag);
  Vector paired = Zero(kTag);
  for (int index = 0; index < side; ++index) {
    move_line<kSide>(side, line_of(batch, side, direction, index), {reinterpret_cast<Rank*>(line), kWidth}, made);
    Vector before = Zero(kTag);
#pragma GCC unroll 4
    for (int k = 0; k < side; ++k) {
      const Vector tile = line[k];
      paired = Max(paired, Min(tile, Max(before, across[k])));
      across[k] = IfThenElse(is_empty(tile), across[k], tile);
      before = tile;
    }
  }
  return Max(made, Add(paired, splat(1)));
}

/// The 16 boards of two moves, 16 bytes a cell. A wider vector then holds several columns, which move up together.
template <int kSide>
class Openings {
 public:
  using Block = hn::Full128<Rank>;

  HWY_INLINE explicit Openings(int side) : side_(side) {}

  template <class Read>
  HWY_INLINE Vector move(int place, const Read& read) {
    const int side = side_or<kSide>(side_);
    Turn<Block>(0, place).apply(side, read, Writer{cells_});
    Vector made = Zero(kTag);
    const std::ptrdiff_t row = std::ptrdiff_t{16} * side;
    // The last vector may overlap the one before, which is why the result goes to other memory.
    for (std::ptrdiff_t at = 0; at < row; at += kWidth) {
      const std::ptrdiff_t first = std::min(at, row - kWidth);
      move_line<kSide>(side, {cells_ + first, row}, {moved_ + first, row}, made);
    }
    return made;
  }

  struct Reader {
    const Rank* cells;
    HWY_INLINE hn::Vec<Block> operator()(int cell) const { return Load(Block(), cells + std::ptrdiff_t{16} * cell); }
  };
  struct WideReader {
    const Rank* cells;
    HWY_INLINE Vector operator()(int cell) const { return LoadDup128(kTag, cells + std::ptrdiff_t{16} * cell); }
  };
  struct RootReader {
    const Rank* cells;
    HWY_INLINE hn::Vec<Block> operator()(int cell) const { return Set(Block(), cells[cell]); }
  };
  [[nodiscard]] const Rank* moved() const { return moved_; }

 private:
  struct Writer {
    Rank* cells;
    HWY_INLINE void operator()(int cell, hn::Vec<Block> lanes) const {
      Store(lanes, Block(), cells + std::ptrdiff_t{16} * cell);
    }
  };

  int side_;
  alignas(kLanes) Rank cells_[16 * kMaxCells];
  alignas(kLanes) Rank moved_[16 * kMaxCells];
};

/// Up to five moves: 64 lanes hold every three-move prefix. The boards stay turned, as all four moves follow.
template <int kSide>
HWY_NOINLINE int search_prefixes(const RankBoard& board, int moves) {
  using Start = Openings<kSide>;
  const int side = side_or<kSide>(board.side);
  Score score = opening_score(board, side, moves);
  if (score.is_final()) return score.best;
  Start openings(side);
  score.raise(openings.move(0, typename Start::RootReader{board.cells.data()}));
  if (moves == 1 || score.is_final()) return score.best;
  score.raise(openings.move(1, typename Start::Reader{openings.moved()}));

  Batch prefixes;
  for (int first_lane = 0; moves > 2 && first_lane < kLanes && !score.is_final(); first_lane += kWidth) {
    Turn<Tag>(first_lane, 2).apply(side, typename Start::WideReader{openings.moved()}, BatchCells{prefixes});
    score.raise(move_all<kSide>(prefixes, prefixes, side, Direction::up));
    if (moves == 4) score.raise(rank_after_last_move(prefixes, side));
    if (moves < 5) continue;
    int checked_best = 0;
    // A turn is likelier to raise the best, and with it the bar for the rest.
    for (const Direction direction : {Direction::left, Direction::right, Direction::up, Direction::down}) {
      if (score.is_final() || (checked_best != score.best && !any(may_beat(prefixes, side, score.best, 2)))) break;
      checked_best = score.best;
      score.raise(rank_after_last_two_moves<kSide>(prefixes, side, direction));
    }
  }
  return score.best;
}

/// Boards that wait to be moved left and right, packed so that no lane idles. A board is queued transposed to
/// stand for its moves up and down.
class Queue {
 public:
  int count = 0;

  void start_with(const RankBoard& board) {
    for (int r = 0; r < board.side; ++r) {
      for (int c = 0; c < board.side; ++c) {
        cells_[r * board.side + c][0] = cells_[c * board.side + r][1] = board.cells[r * board.side + c];
      }
    }
    count = 2;
  }

  /// Needs count < kWidth.
  HWY_INLINE void add(const Batch& batch, int side, Mask chosen, bool transposed) {
    const int row_step = transposed ? 1 : side;
    const int column_step = transposed ? side : 1;
#if HWY_TARGET == HWY_AVX3_DL
    const int offset = count;
    for (int r = 0; r < side; ++r) {
      for (int c = 0; c < side; ++c) {
        StoreU(Compress(batch.cells[r * side + c], chosen), kTag, cells_[r * row_step + c * column_step] + offset);
      }
    }
    count += static_cast<int>(CountTrue(kTag, chosen));
#else
    // Other targets shuffle bytes only within 16-byte blocks.
    const hn::Full128<Rank> block;
    alignas(kLanes) Rank is_chosen[kWidth];
    Store(VecFromMask(kTag, chosen), kTag, is_chosen);
    for (int first = 0; first < kWidth; first += 16) {
      alignas(16) Rank order[16] = {};
      int kept = 0;
      for (Rank lane = 0; lane < 16; ++lane) {
        order[kept] = lane;
        kept += is_chosen[first + lane] & 1;
      }
      if (kept == 0) continue;
      const auto shuffle = Load(block, order);
      const int offset = count;
      for (int r = 0; r < side; ++r) {
        for (int c = 0; c < side; ++c) {
          const auto lanes = Load(block, reinterpret_cast<const Rank*>(&batch.cells[r * side + c]) + first);
          StoreU(TableLookupBytes(lanes, shuffle), block, cells_[r * row_step + c * column_step] + offset);
        }
      }
      count += kept;
    }
#endif
  }

  /// Takes up to kWidth boards, and empties the other lanes.
  HWY_INLINE void take(Batch& batch, int side) {
    const int taken = std::min(count, kWidth);
    const Mask used = FirstN(kTag, static_cast<std::size_t>(taken));
    for (int cell = 0; cell < side * side; ++cell) {
      batch.cells[cell] = IfThenElseZero(used, Load(kTag, cells_[cell]));
      Store(Load(kTag, cells_[cell] + kWidth), kTag, cells_[cell]);
    }
    count -= taken;
  }

 private:
  alignas(kLanes) Rank cells_[kMaxCells][2 * kWidth];
};

/// More than five moves: depth first over full batches, with a queue for each number of moves left.
class QueuedSearch {
 public:
  int run(const RankBoard& board, int moves) {
    side_ = board.side;
    score_ = opening_score(board, side_, moves);
    if (score_.is_final()) return score_.best;
    for (int left = 1; left <= moves; ++left) levels_[left].queue.count = 0;
    levels_[moves].queue.start_with(board);
    for (int left = moves; left > 0 && !score_.is_final(); --left) {
      if (levels_[left].queue.count > 0) expand(left);
    }
    return score_.best;
  }

 private:
  struct Level {
    Queue queue;
    Batch parents;
    Batch children;
  };

  HWY_NOINLINE void expand(int moves) {
    auto& [queue, parents, children] = levels_[moves];
    const int side = side_;
    queue.take(parents, side);
    for (const Direction direction : {Direction::left, Direction::right}) {
      if (score_.is_final()) return;
      const Vector made = move_all(parents, children, side, direction);
      score_.raise(made);
      if (moves == 1) return;
      const Mask promising = may_beat(children, side, score_.best, moves - 1);
      if (!any(promising)) continue;
      if (moves == 2) {
        score_.raise(rank_after_last_move(children, side));
        continue;
      }
      // Safe to drop a board that did not change: a shortest way to the best tile has no idle move.
      Vector changes = made;
      if (any(And(promising, is_empty(made)))) {
        for (int cell = 0; cell < side * side; ++cell)
          changes = Or(changes, Xor(parents.cells[cell], children.cells[cell]));
      }
      enqueue(moves - 1, children, AndNot(is_empty(changes), promising), true);
      // Safe to skip this axis after a move with no merge: sliding keeps each row's order, so the next move
      // along it gives a board that the parent reaches in one move.
      enqueue(moves - 1, children, AndNot(is_empty(made), promising), false);
    }
  }

  HWY_INLINE void enqueue(int moves, const Batch& batch, Mask chosen, bool transposed) {
    if (!any(chosen) || score_.is_final()) return;
    Queue& queue = levels_[moves].queue;
    queue.add(batch, side_, chosen, transposed);
    if (queue.count >= kWidth) expand(moves);
  }

  std::array<Level, kMaxMoves + 1> levels_;
  Score score_;
  int side_ = 0;
};

inline int search(const RankBoard& board, int moves) {
  // The openings need a row to fill a vector.
  if (moves > 5 || board.side * 16 < kWidth) {
    thread_local const std::unique_ptr<QueuedSearch> kDeep(new QueuedSearch);  // Not zeroed: most stays untouched.
    return kDeep->run(board, moves);
  }
  // The commonest side gets loops that are fully unrolled.
  return board.side == 4 ? search_prefixes<4>(board, moves) : search_prefixes<0>(board, moves);
}

}  // namespace rulefuzz::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
