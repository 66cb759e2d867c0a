// What one instruction set provides.
#pragma once

#include <cstdint>

#include "rulefuzz/optimized/search.hpp"

namespace rulefuzz::optimized {

/// 64 boards side by side: byte l of each cell belongs to board l.
struct LaneBoards {
  alignas(kLanes) std::array<std::array<Rank, kLanes>, kMaxCells> cells;
};

struct Backend {
  int (*search)(const RankBoard& board, int moves);
  /// Moves board l in direction l % 4.
  void (*move_lanes)(LaneBoards& boards, int side);
  void (*rank_sequences)(const RankBoard& board, SequenceRanks& ranks);
  /// Bit i of masks[k] tells whether text[64 * k + i] is a digit.
  void (*find_digits)(const char* text, std::size_t blocks, std::uint64_t* masks);
};

struct Target {
  std::string name;
  const Backend* backend;
};

const Backend& scalar_backend();
/// The Highway targets that this CPU can run, best first.
std::vector<Target> vector_targets();
/// The back end in use.
const Backend& backend();

/// The highest rank that `moves` moves could reach if any two tiles could meet. `count_of(rank)` counts tiles.
///
/// Safe because a move raises a tile by one rank at most: a tile of rank T is built only from tiles that now
/// have rank T - moves or more, and merging keeps their sum.
template <class CountOf>
int rank_bound(int largest, int moves, CountOf count_of) {
  std::array<std::uint32_t, kMaxMoves + 1> mass_from{};  // [k]: of the k highest ranks, in units of the lowest counted.
  for (int k = 0; k < moves; ++k) {
    const int count = largest - k > 0 ? count_of(largest - k) : 0;
    mass_from[k + 1] = mass_from[k] + (static_cast<std::uint32_t>(count) << (moves - 1 - k));
  }
  int gain = 0;
  while (gain < moves && mass_from[moves - gain] >> (moves + gain) != 0) ++gain;
  return largest + gain;
}

}  // namespace rulefuzz::optimized
