// The move kernel: a cell is a vector, and each byte lane is a board of its own.
// Highway includes this once for each target.
#if defined(RULEFUZZ_LANE_MOVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEFUZZ_LANE_MOVE_INL
#undef RULEFUZZ_LANE_MOVE_INL
#else
#define RULEFUZZ_LANE_MOVE_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <utility>

#include "optimized/backend.hpp"

HWY_BEFORE_NAMESPACE();
namespace rulefuzz::optimized::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Rank, kLanes>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
inline constexpr Tag kTag;
inline constexpr int kWidth = static_cast<int>(hn::MaxLanes(kTag));

/// Where the cells of as many boards as a vector has lanes lie. The step is in bytes.
struct Cells {
  Rank* first;
  std::ptrdiff_t step;

  [[nodiscard]] Rank* at(std::ptrdiff_t cell) const { return first + cell * step; }
};

struct alignas(kLanes) Batch {
  Vector cells[kMaxCells];

  operator Cells() { return {reinterpret_cast<Rank*>(cells), kWidth}; }
};

/// A side known at compile time, so that loops over small boards unroll; 0 stands for any side.
template <int kSide>
constexpr int side_or(int side) {
  return kSide == 0 ? side : kSide;
}

HWY_INLINE Vector splat(int rank) { return Set(kTag, static_cast<Rank>(rank)); }
HWY_INLINE Mask is_empty(Vector cell) { return Eq(cell, Zero(kTag)); }
HWY_INLINE bool any(Mask mask) { return !AllFalse(kTag, mask); }

/// AVX-512 keeps a mask in a register of its own. An operation under one is free there, but a comparison is slow to
/// give one.
inline constexpr bool kHasMaskRegisters = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;

HWY_INLINE Vector plus_one_where(Mask mask, Vector values) {
  return kHasMaskRegisters ? IfThenElse(mask, Add(values, splat(1)), values) : Sub(values, VecFromMask(kTag, mask));
}

/// A bit for each lane.
HWY_INLINE std::uint64_t bits_of(Mask mask) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t bits = 0;
  StoreMaskBits(kTag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

/// For each set of eight lanes, their numbers in order.
inline constexpr auto kLanesInOrder = [] {
  std::array<std::array<Rank, 8>, 256> orders{};
  for (int set = 0; set < 256; ++set) {
    for (int lane = 0, kept = 0; lane < 8; ++lane) {
      if ((set >> lane & 1) != 0) orders[set][kept++] = static_cast<Rank>(lane);
    }
  }
  return orders;
}();

/// Writes the chosen lanes with no gaps, and up to eight bytes more. Returns their number. Highway 1.0's CompressStore
/// copies its table on every call.
HWY_INLINE int pack_lanes(Vector lanes, std::uint64_t chosen, Rank* packed) {
  const hn::Full64<Rank> eight;
  alignas(kLanes) Rank all[kWidth];
  Store(lanes, kTag, all);
  std::size_t count = 0;
  for (int first = 0; first < kWidth; first += 8) {
    const std::uint64_t set = chosen >> first & 0xFF;
    StoreU(TableLookupBytes(LoadU(eight, all + first), LoadU(eight, kLanesInOrder[set].data())), eight, packed + count);
    count += hwy::PopCount(set);
  }
  return static_cast<int>(count);
}

/// The cells of a line, from the wall.
using Line = Cells;

/// Closes the gaps among `kCount` cells. One at a time, that is quadratic; so a long line is done in two parts, and the
/// second then comes down by the number of gaps in the first, a bit of that number at a time.
template <int kCount>
HWY_INLINE void slide(Vector* line) {
  if constexpr (kCount <= 8) {
#pragma GCC unroll 20
    for (int k = kCount - 2; k >= 0; --k) {
      const Mask gap = is_empty(line[k]);
#pragma GCC unroll 20
      for (int j = k; j < kCount - 1; ++j) line[j] = IfThenElse(gap, line[j + 1], line[j]);
      line[kCount - 1] = IfThenZeroElse(gap, line[kCount - 1]);
    }
  } else {
    constexpr int kFirst = kCount > 12 ? 7 : 3;  // The most gaps that three bits, or two, can count.
    Vector gaps = Zero(kTag);
#pragma GCC unroll 20
    for (int k = 0; k < kFirst; ++k) gaps = plus_one_where(is_empty(line[k]), gaps);
    slide<kFirst>(line);
    slide<kCount - kFirst>(line + kFirst);
    Vector second[kCount];
#pragma GCC unroll 20
    for (int k = kFirst; k < kCount; ++k) second[k] = line[k];
#pragma GCC unroll 20
    for (int step = 1; step <= kFirst; step *= 2) {
      const Mask stays = is_empty(And(gaps, splat(step)));
      const int lowest = kFirst - (step - 1);  // No tile of the second part is below it yet.
#pragma GCC unroll 20
      for (int k = 0; k < kCount; ++k) {
        if (k + step < lowest) continue;
        second[k] = k + step >= kCount ? IfThenElseZero(stays, second[k])
                    : k < lowest       ? IfThenZeroElse(stays, second[k + step])
                                       : IfThenElse(stays, second[k], second[k + step]);
      }
    }
#pragma GCC unroll 20
    for (int k = 0; k < kCount; ++k) line[k] = k < kFirst ? Or(line[k], second[k]) : second[k];
  }
}

/// Moves one line toward its wall, in registers. `made` collects the highest rank that a merge made.
template <int kSide>
HWY_INLINE void move_line(Line from, Line to, Vector& made) {
  // A tile waits until the next tile shows whether the two merge. That leaves the right tiles, with gaps.
  Vector line[kSide];
  Vector waiting = LoadU(kTag, from.first);
  Vector last = waiting;
#pragma GCC unroll 20
  for (int k = 1; k < kSide; ++k) {
    const Vector tile = LoadU(kTag, from.first += from.step);
    // Two empty cells count as equal too. That does no harm, and keeps the chain from one `waiting` to the next short.
    const Mask equal = Eq(tile, waiting);
    line[k - 1] = IfThenZeroElse(is_empty(tile), plus_one_where(equal, waiting));
    made = Max(made, IfThenElseZero(equal, line[k - 1]));
    if (kHasMaskRegisters) {
      // `equal` comes too late there. What waits is the last tile or nothing, and a repeat of it swaps the two.
      const Vector before = last;
      last = IfThenElse(is_empty(tile), last, tile);
      waiting = Xor(tile, IfThenElseZero(Eq(last, before), waiting));
    } else {
      waiting = IfThenZeroElse(equal, IfThenElse(is_empty(tile), waiting, tile));
    }
  }
  line[kSide - 1] = waiting;
  slide<kSide>(line);
#pragma GCC unroll 20
  for (int k = 0; k < kSide; ++k, to.first += to.step) StoreU(line[k], kTag, to.first);
}

/// Lines that lie `apart` bytes from one another.
struct Lines {
  Line line;
  std::ptrdiff_t apart;
};

template <int kSide>
HWY_INLINE Vector move_lines_of(Lines from, Lines to, std::ptrdiff_t count) {
  Vector made = Zero(kTag);
  for (; count > 0; --count, from.line.first += from.apart, to.line.first += to.apart)
    move_line<kSide>(from.line, to.line, made);
  return made;
}

template <int kSide>
HWY_NOINLINE void move_long_lines(const Lines& from, const Lines& to, std::ptrdiff_t count, Vector& made) {
  made = move_lines_of<kSide>(from, to, count);
}

template <int... kBelow>
constexpr auto movers(std::integer_sequence<int, kBelow...> /*sides less one*/) {
  return std::array{&move_long_lines<kBelow + 1>...};
}
inline constexpr auto kMovers = movers(std::make_integer_sequence<int, kMaxSide>());

/// Returns the highest rank made by a merge, or 0 where nothing merged.
template <int kSide>
HWY_INLINE Vector move_lines(int side, Lines from, Lines to, std::ptrdiff_t count) {
  if constexpr (kSide == 0) {
    Vector made;
    kMovers[side - 1](from, to, count, made);
    return made;
  } else {
    return move_lines_of<kSide>(from, to, count);
  }
}

HWY_INLINE Lines lines_of(Cells boards, std::ptrdiff_t side, Direction direction) {
  const bool vertical = direction == Direction::up || direction == Direction::down;
  const bool reversed = direction == Direction::down || direction == Direction::right;
  const std::ptrdiff_t along = vertical ? side : 1;
  return {{boards.at(reversed ? along * (side - 1) : 0), (reversed ? -along : along) * boards.step},
          (vertical ? 1 : side) * boards.step};
}

/// Moves every lane the same way, and lays the lines down as if the move were `laid_as`.
template <int kSide = 0>
HWY_INLINE Vector move_all(Cells from, Direction direction, Cells to, Direction laid_as, int side) {
  return move_lines<kSide>(side, lines_of(from, side, direction), lines_of(to, side, laid_as), side);
}

/// After so many quarter turns of the board, a move up is this one.
inline constexpr std::array<Direction, 4> kByQuarterTurns{Direction::up, Direction::left, Direction::down,
                                                          Direction::right};

struct Place {
  std::ptrdiff_t row;
  std::ptrdiff_t column;
};
/// Four cells, each of which takes the next one's tile in a quarter turn.
using Orbit = std::array<Place, 4>;

/// Those through the middle of an odd side come twice.
template <class Visit>
HWY_INLINE void for_each_orbit(std::ptrdiff_t side, const Visit& visit) {
  for (std::ptrdiff_t r = 0, far_r = side - 1; r <= far_r; ++r, --far_r) {
    for (std::ptrdiff_t c = 0, far_c = side - 1; c <= far_c; ++c, --far_c)
      visit(Orbit{{{r, c}, {far_c, r}, {far_r, far_c}, {c, far_r}}});
  }
}

/// Each lane's own direction is taken by turning the lane's board, and moving up. `read(place)` is a cell of the
/// boards as they are.
template <class Read>
HWY_INLINE void turn(const Read& read, Mask by_a_quarter, Mask by_half, Batch& turned, int side) {
  for_each_orbit(side, [&](const Orbit& orbit) HWY_ATTR {
    const Vector cells[4] = {read(orbit[0]), read(orbit[1]), read(orbit[2]), read(orbit[3])};
    Vector halfway[4];
    for (int i = 0; i < 4; ++i) halfway[i] = IfThenElse(by_half, cells[(i + 2) % 4], cells[i]);
    for (int i = 0; i < 4; ++i)
      turned.cells[orbit[i].row * side + orbit[i].column] = IfThenElse(by_a_quarter, halfway[(i + 1) % 4], halfway[i]);
  });
}

/// Moves each lane in its own direction: the base-4 digit at `place` of its number, in the order of kDirections.
/// The boards are left the right way up.
HWY_INLINE Vector move_each_lane(Batch& batch, int side, int first_lane, int place) {
  const Vector lanes = Iota(kTag, static_cast<Rank>(first_lane));
  const Mask backward = TestBit(lanes, splat(1 << (2 * place)));
  const Mask sideways = TestBit(lanes, splat(2 << (2 * place)));
  Batch turned;
  turn([&](Place at) HWY_ATTR { return batch.cells[at.row * side + at.column]; }, sideways, backward, turned, side);
  const Vector made = move_all(turned, Direction::up, turned, Direction::up, side);
  // Three quarters more undo one.
  turn([&](Place at) HWY_ATTR { return turned.cells[at.row * side + at.column]; }, sideways, Xor(sideways, backward),
       batch, side);
  return made;
}

}  // namespace rulefuzz::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
