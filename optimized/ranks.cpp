#include "rulefuzz/optimized/ranks.hpp"

#include <bit>
#include <stdexcept>

namespace rulefuzz::optimized {

RankBoard to_ranks(const Board& board) {
  if (board.empty() || board.size() > kMaxSide) throw std::invalid_argument("a board has 1 to 20 rows");
  RankBoard ranks;
  ranks.side = static_cast<int>(board.size());
  Rank* cell = ranks.cells.data();
  for (const Row& row : board) {
    if (row.size() != board.size()) throw std::invalid_argument("a board is square");
    for (const Tile tile : row) *cell++ = static_cast<Rank>(std::bit_width(static_cast<std::uint64_t>(tile) >> 1));
  }
  return ranks;
}

Board to_tiles(const RankBoard& board) {
  Board tiles(board.side, Row(board.side));
  const Rank* cell = board.cells.data();
  for (Row& row : tiles) {
    for (Tile& tile : row) tile = tile_of(*cell++);
  }
  return tiles;
}

}  // namespace rulefuzz::optimized
