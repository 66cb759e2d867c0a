// The 2048 move and search, on the best vector instructions that this CPU has.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "rulefuzz/optimized/ranks.hpp"

namespace rulefuzz::optimized {

inline constexpr int kMaxMoves = 12;

/// The largest tile within `moves` moves, 0 to kMaxMoves.
Tile search(const Board& board, int moves);
int search_rank(const RankBoard& board, int moves);

/// The four moves, in the order of kDirections, by the kernel that the search uses. Each runs in sixteen lanes
/// that hold different tiles; if the lanes disagree, the odd one out is returned.
std::array<Board, 4> move_every_way(const Board& board);

/// The largest rank after each sequence of five moves. The first move is the index's lowest base-4 digit.
using SequenceRanks = std::array<Rank, 1024>;
SequenceRanks rank_every_sequence(const RankBoard& board);

/// The instruction sets that this CPU can run, best first. The last is "scalar".
std::vector<std::string> targets();
std::string current_target();
/// Switches every thread to one of targets(). Returns false for any other name.
bool use_target(const std::string& name);

}  // namespace rulefuzz::optimized
