#include "rulefuzz/reference/search.hpp"

#include <algorithm>

namespace rulefuzz::reference {

Tile largest_tile(const Board& board) {
  Tile largest = 0;
  for (const Row& row : board) {
    for (const Tile tile : row) largest = std::max(largest, tile);
  }
  return largest;
}

Tile search(const Board& board, int moves, const Move& move) {
  Tile best = largest_tile(board);
  if (moves == 0) return best;
  for (const Direction direction : kDirections) best = std::max(best, search(move(board, direction), moves - 1, move));
  return best;
}

}  // namespace rulefuzz::reference
