// The optimized representation of a board: one byte a cell.
#pragma once

#include <array>
#include <cstdint>

#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::optimized {

using Rank = std::uint8_t;  // The tile 2^rank, or 0 for an empty cell. Tiles up to 2^40 are safe.

inline constexpr int kMaxCells = kMaxSide * kMaxSide;
inline constexpr int kLanes = 64;  // The widest vector, in bytes.

struct RankBoard {
  // Row by row. The rest is 0 up to the next multiple of kLanes, so that whole vectors can be read.
  alignas(kLanes) std::array<Rank, kMaxCells + kLanes> cells{};
  int side = 0;

  [[nodiscard]] int area() const { return side * side; }
};

constexpr Tile tile_of(int rank) { return rank == 0 ? 0 : Tile{1} << rank; }
RankBoard to_ranks(const Board& board);
Board to_tiles(const RankBoard& board);

}  // namespace rulefuzz::optimized
