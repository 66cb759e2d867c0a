#include "rulefuzz/reference/merge.hpp"

#include <cstddef>

namespace rulefuzz::reference {
namespace {

template <class AnyBoard>
auto& cell(AnyBoard& board, Direction direction, int index, std::size_t from_wall) {
  const std::size_t from_far_side = board.size() - 1 - from_wall;
  switch (direction) {
    case Direction::up: return board[from_wall][index];
    case Direction::down: return board[from_far_side][index];
    case Direction::left: return board[index][from_wall];
    case Direction::right: break;
  }
  return board[index][from_far_side];
}

}  // namespace

// Tiles slide to the wall. Two equal neighbours become their sum, pairs form from the wall,
// and a tile made by a merge does not merge again in this move.
Row merge_line(const Row& line) {
  Row moved;
  moved.reserve(line.size());
  bool last_may_merge = false;
  for (const Tile tile : line) {
    if (tile == 0) continue;
    if (last_may_merge && moved.back() == tile) {
      moved.back() += tile;
      last_may_merge = false;
    } else {
      moved.push_back(tile);
      last_may_merge = true;
    }
  }
  moved.resize(line.size(), 0);
  return moved;
}

Row read_line(const Board& board, Direction direction, int index) {
  Row line(board.size());
  for (std::size_t k = 0; k < line.size(); ++k) line[k] = cell(board, direction, index, k);
  return line;
}

void write_line(Board& board, Direction direction, int index, const Row& line) {
  for (std::size_t k = 0; k < line.size(); ++k) cell(board, direction, index, k) = line[k];
}

Board move_board(const Board& board, Direction direction) {
  Board moved = board;
  for (int index = 0; index < std::ssize(board); ++index) {
    write_line(moved, direction, index, merge_line(read_line(board, direction, index)));
  }
  return moved;
}

}  // namespace rulefuzz::reference
