// The search of four or five moves. Highway includes this once for each target.
#if defined(RULEFUZZ_LANE_PREFIXES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEFUZZ_LANE_PREFIXES_INL
#undef RULEFUZZ_LANE_PREFIXES_INL
#else
#define RULEFUZZ_LANE_PREFIXES_INL
#endif

#include <bit>
#include <cstring>

#include "optimized/lane_search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rulefuzz::optimized::HWY_NAMESPACE {

/// The boards after the first move or two, `kBoards` bytes a cell. A vector then holds several columns, which move up
/// together. Each base-4 digit of a board's number is a move, in quarter turns; the boards stay turned.
template <int kSide, int kBoards>
class Opening {
 public:
  HWY_INLINE explicit Opening(int side) : side_(side) {
    if (kBoards * side % kWidth == 0) return;
    Rank* const last_vectors = cells_ + (vectors_for(side) - 1) * kWidth;
    for (int row = 0; row < side; ++row) Store(Zero(kTag), kTag, last_vectors + row * kRowBytes);
  }

  HWY_INLINE Rank* at(Place place) { return cells_ + place.row * kRowBytes + place.column * kBoards; }

  /// Returns the highest ranks made by a merge. Lane l is about board l % kBoards.
  HWY_INLINE Vector move_up() {
    const Lines columns{{cells_, kRowBytes}, kWidth};
    return move_lines<kSide>(side_, columns, columns, vectors_for(side_or<kSide>(side_)));
  }

  /// A bit for each of the 64 prefixes: whether its opening merged in any column.
  static HWY_INLINE std::uint64_t prefixes_with(Vector made) {
    std::uint64_t lanes = bits_of(Not(is_empty(made)));
    for (int step = kBoards; step < kLanes; step *= 2) lanes |= std::rotl(lanes, step);
    return lanes;
  }

 private:
  static constexpr std::ptrdiff_t vectors_for(int side) { return (kBoards * side + kWidth - 1) / kWidth; }
  static constexpr std::ptrdiff_t kRowBytes = vectors_for(side_or<kSide>(kMaxSide)) * kWidth;

  int side_;
  alignas(kLanes) Rank cells_[kMaxSide * kRowBytes];
};

/// A cell of four turned boards is the four cells of its orbit, side by side.
template <int kSide>
HWY_INLINE void turn_every_way(const RankBoard& board, Opening<kSide, 4>& turned, int side) {
  for_each_orbit(side, [&](const Orbit& orbit) HWY_ATTR {
    std::uint32_t cells = 0;
    for (int i = 0; i < 4; ++i) cells |= std::uint32_t{board.cells[orbit[i].row * side + orbit[i].column]} << (8 * i);
    for (int i = 0; i < 4; ++i, cells = std::rotr(cells, 8)) std::memcpy(turned.at(orbit[i]), &cells, sizeof cells);
  });
}

template <int kSide>
HWY_INLINE void turn_every_way(Opening<kSide, 4>& boards, Opening<kSide, 16>& turned, int side) {
  for_each_orbit(side, [&](const Orbit& orbit) HWY_ATTR {
    const hn::Full128<std::uint32_t> four;
    const auto cell = [&](int i) HWY_ATTR {
      std::uint32_t lanes = 0;
      std::memcpy(&lanes, boards.at(orbit[i]), sizeof lanes);
      return lanes;
    };
    auto cells = InsertLane(InsertLane(InsertLane(Set(four, cell(0)), 1, cell(1)), 2, cell(2)), 3, cell(3));
    for (int i = 0; i < 4; ++i, cells = Shuffle0321(cells))
      Store(BitCast(hn::Full128<Rank>(), cells), hn::Full128<Rank>(), turned.at(orbit[i]));
  });
}

/// The two highest ranks on each lane's board after a move along one axis, without making the move. Where there is no
/// such tile, one may be 1 instead of 0.
struct TopTwo {
  Vector first;
  Vector second;

  /// A tile that equals the one before stands for what the two make. Three in a row so count as two merges, which can
  /// only make `second` too high.
  HWY_INLINE void meet(Vector tile, Vector before) {
    const Vector rank = plus_one_where(Eq(tile, before), tile);
    second = Max(second, Min(first, rank));
    first = Max(first, rank);
  }
};

struct Outlook {
  TopTwo along_rows;
  TopTwo along_columns;
};

/// The boards have just moved up, so their columns have no gaps.
HWY_INLINE Outlook outlook_of(const Batch& batch, std::ptrdiff_t side) {
  Outlook outlook{{Zero(kTag), Zero(kTag)}, {Zero(kTag), Zero(kTag)}};
  for (std::ptrdiff_t line = 0; line < side; ++line) {
    Vector to_the_left = Zero(kTag);
    Vector above = Zero(kTag);
#pragma GCC unroll 4
    for (std::ptrdiff_t k = 0; k < side; ++k) {
      const Vector in_row = batch.cells[line * side + k];
      outlook.along_rows.meet(in_row, to_the_left);
      to_the_left = IfThenElse(is_empty(in_row), to_the_left, in_row);
      const Vector in_column = batch.cells[k * side + line];
      outlook.along_columns.meet(in_column, above);
      above = in_column;
    }
  }
  return outlook;
}

/// The fifth move adds one rank at most, and only where the fourth leaves two tiles of the best. Few prefixes can, so
/// each is taken from its lane and given two new ones, for the two ways along its axis.
template <int kSide>
class Finalists {
 public:
  HWY_INLINE Finalists(const Batch* prefixes, int side) : prefixes_(prefixes), side_(side) {}

  /// Whether any of the prefixes, a bit for each, beats `best`. `spare` is written over.
  HWY_INLINE bool any_beats(int best, std::uint64_t along_rows, std::uint64_t along_columns, Batch& spare) {
    while ((along_rows | along_columns) != 0) {
      alignas(kLanes) Rank sequences[kWidth] = {};
      int lane = 0;
      const auto admit = [&](std::uint64_t& waiting, int turns) {
        for (; waiting != 0 && lane < kWidth; waiting &= waiting - 1) {
          sequences[lane++] = static_cast<Rank>(std::countr_zero(waiting) + kLanes * turns);
          sequences[lane++] = static_cast<Rank>(std::countr_zero(waiting) + kLanes * (turns + 2));
        }
      };
      admit(along_rows, 1);
      admit(along_columns, 0);
      const int side = side_or<kSide>(side_);
      gather(Load(kTag, sequences), spare, side);
      move_all<kSide>(spare, Direction::up, spare, Direction::up, side);
      if (any(Gt(rank_after_last_move(spare, {side, side}), splat(best)))) return true;
    }
    return false;
  }

 private:
  HWY_INLINE void gather(Vector sequences, Batch& turned, int side) const {
#if HWY_TARGET == HWY_AVX3_DL
    const auto read = [&, prefixes = prefixes_](Place at) HWY_ATTR {
      return Vector{
          _mm512_maskz_permutexvar_epi8(~0ULL, sequences.raw, prefixes->cells[at.row * side + at.column].raw)};
    };
#else
    // Other targets shuffle bytes only within 16-byte blocks, so each block of the prefixes gives its share.
    constexpr int kBlocks = kLanes / 16;
    Vector shuffles[kBlocks];
    for (int block = 0; block < kBlocks; ++block) {
      const Vector within = Sub(And(sequences, splat(kLanes - 1)), splat(16 * block));
      shuffles[block] = IfThenElse(Lt(within, splat(16)), within, splat(0x80));
    }
    const auto read = [&, prefixes = prefixes_](Place at) HWY_ATTR {
      Vector lanes = Zero(kTag);
      for (int block = 0; block < kBlocks; ++block) {
        const Vector* const cell = &prefixes[16 * block / kWidth].cells[at.row * side + at.column];
        const Rank* const source = reinterpret_cast<const Rank*>(cell) + 16 * block % kWidth;
        lanes = Or(lanes, TableLookupBytesOr0(LoadDup128(kTag, source), shuffles[block]));
      }
      return lanes;
    };
#endif
    turn(read, TestBit(sequences, splat(kLanes)), TestBit(sequences, splat(2 * kLanes)), turned, side);
  }

  const Batch* prefixes_;
  int side_;
};

/// A bit for each prefix, given for each of its moves whether that merged. Safe to drop the others, since fewer moves
/// give their boards: a move with no merge is idle if it repeats the last one, and needless if the next keeps its axis.
HWY_INLINE std::uint64_t prefixes_without_waste(const std::array<std::uint64_t, 3>& merged) {
  constexpr std::uint64_t kSecondRepeats = 0x000F000F000F000F;
  constexpr std::uint64_t kSecondKeepsAxis = 0x0F0F0F0F0F0F0F0F;
  constexpr std::uint64_t kThirdRepeats = 0x000000000000FFFF;
  constexpr std::uint64_t kThirdKeepsAxis = 0x0000FFFF0000FFFF;
  return (merged[0] | ~kSecondKeepsAxis) & (merged[1] | ~(kSecondRepeats | kThirdKeepsAxis)) &
         (merged[2] | ~kThirdRepeats);
}

/// 64 lanes hold every three-move prefix.
template <int kSide>
HWY_NOINLINE int search_prefixes(const RankBoard& board, int moves) {
  constexpr int kParts = kLanes / kWidth;
  const int side = side_or<kSide>(board.side);
  Score score = opening_score(board, side, 5);  // A constant, so that its loops unroll.
  if (score.is_final()) return score.best;

  Opening<kSide, 4> first(side);
  turn_every_way(board, first, side);
  const Vector first_made = first.move_up();
  Opening<kSide, 16> second(side);
  turn_every_way(first, second, side);
  const Vector second_made = second.move_up();

  // A vector has room for some of the four turns. The rest are had by moving it another way.
  Batch turned;
  turn([&](Place at) HWY_ATTR { return LoadDup128(kTag, second.at(at)); }, TestBit(Iota(kTag, 0), splat(16)),
       kWidth > 32 ? TestBit(Iota(kTag, 0), splat(32)) : FirstN(kTag, 0), turned, side);
  Vector reached = Zero(kTag);
  Batch prefixes[kParts];
  Outlook outlooks[kParts];
  std::uint64_t third_merged = 0;
  for (int part = 0; part < kParts; ++part) {
    const Vector made =
        move_all<kSide>(turned, kByQuarterTurns[part * kWidth / 16], prefixes[part], Direction::up, side);
    third_merged |= bits_of(Not(is_empty(made))) << (part * kWidth);
    outlooks[part] = outlook_of(prefixes[part], side);
    reached = Max(reached, Max(outlooks[part].along_rows.first, outlooks[part].along_columns.first));
  }
  score.raise(reached);
  if (moves == 4 || score.is_final()) return score.best;

  std::uint64_t along_rows = 0;
  std::uint64_t along_columns = 0;
  for (int part = 0; part < kParts; ++part) {
    along_rows |= bits_of(Eq(outlooks[part].along_rows.second, splat(score.best))) << (part * kWidth);
    along_columns |= bits_of(Eq(outlooks[part].along_columns.second, splat(score.best))) << (part * kWidth);
  }
  const std::uint64_t wastes_no_move =
      prefixes_without_waste({first.prefixes_with(first_made), second.prefixes_with(second_made), third_merged});
  const bool is_beaten =
      Finalists<kSide>(prefixes, side)
          .any_beats(score.best, along_rows & wastes_no_move, along_columns & wastes_no_move & third_merged, turned);
  return score.best + (is_beaten ? 1 : 0);
}

}  // namespace rulefuzz::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
