// What one instruction set provides.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "rulefuzz/optimized/search.hpp"

namespace rulefuzz::optimized {

/// 64 boards side by side: byte l of each cell belongs to board l.
struct LaneBoards {
  alignas(kLanes) std::array<std::array<Rank, kLanes>, kMaxCells> cells;
};

inline constexpr Rank kNoRank = 0xFF;

struct Backend {
  int (*search)(const RankBoard& board, int moves);
  /// Moves board l in direction l % 4.
  void (*move_lanes)(LaneBoards& boards, int side);
  void (*rank_sequences)(const RankBoard& board, SequenceRanks& ranks);
  /// Bit i of masks[k] tells whether text[64 * k + i] is a digit.
  void (*find_digits)(const char* text, std::size_t blocks, std::uint64_t* masks);
  /// Reads the `count` words after the white space at the start of `text`; one that is no cell of an input is kNoRank.
  /// Returns where the last ends. That may be 0 for a word that is no cell, or within kLanes + 5 bytes of the end.
  /// It may write over kLanes ranks more.
  std::size_t (*read_ranks)(std::string_view text, int count, Rank* ranks);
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

inline Rank largest_rank(const RankBoard& board) {
  // Whole vectors are read, so that the loop has no remainder.
  std::array<Rank, 16> lanes{};
  for (int first = 0; first < board.area(); first += 16) {
    for (int lane = 0; lane < 16; ++lane) lanes[lane] = std::max(lanes[lane], board.cells[first + lane]);
  }
  Rank largest = 0;
  for (const Rank rank : lanes) largest = std::max(largest, rank);
  return largest;
}

/// Reads the next number, of four digits at most and with no leading zero. Returns where it ends, or 0 unless white
/// space follows.
inline std::size_t read_plain_number(std::string_view text, std::size_t at, std::uint64_t& number) {
  const auto is_space_at = [&](std::size_t i) {
    return i < text.size() && (text[i] == ' ' || text[i] == '\n' || text[i] == '\r' || text[i] == '\t');
  };
  while (is_space_at(at)) ++at;
  const std::size_t start = at;
  for (number = 0; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at) number = 10 * number + text[at] - '0';
  return is_space_at(at) && (at == start + 1 || (at <= start + 4 && text[start] != '0')) ? at : 0;
}

/// The highest rank that `moves` moves could reach if any two tiles could meet. `count_of(rank)` counts tiles.
///
/// Safe because a move raises a tile by one rank at most: a tile of rank T is built only from tiles that now
/// have rank T - moves or more, and merging keeps their sum.
template <class CountOf>
[[gnu::always_inline]] inline int rank_bound(int largest, int moves, CountOf count_of) {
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
