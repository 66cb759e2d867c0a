// The largest tile within a number of moves.
#pragma once

#include <functional>

#include "rulefuzz/reference/merge.hpp"

namespace rulefuzz::reference {

using Move = std::function<Board(const Board&, Direction)>;

Tile largest_tile(const Board& board);

/// Tries every sequence of at most `moves` moves. Another `move` shows what a faulty one does to the answer.
Tile search(const Board& board, int moves, const Move& move = move_board);

}  // namespace rulefuzz::reference
