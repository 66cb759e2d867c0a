// 2048: depth first, skipping moves that change nothing and branches that cannot beat the best tile so far.
#include <algorithm>
#include <array>
#include <cstdio>

namespace {

constexpr int kMoves = 5;
using Board = std::array<std::array<int, 20>, 20>;
int side;
int best;

// Directions: left, right, up, down. `k` counts from the wall.
int& cell(Board& board, int direction, int line, int k) {
  const int along = direction % 2 == 0 ? k : side - 1 - k;
  return direction < 2 ? board[line][along] : board[along][line];
}

void push(Board& board, int direction) {
  for (int line = 0; line < side; ++line) {
    int count = 0;
    bool may_merge = false;
    for (int k = 0; k < side; ++k) {
      const int tile = cell(board, direction, line, k);
      cell(board, direction, line, k) = 0;
      if (tile == 0) continue;
      if (may_merge && cell(board, direction, line, count - 1) == tile) {
        cell(board, direction, line, count - 1) *= 2;
        may_merge = false;
      } else {
        cell(board, direction, line, count++) = tile;
        may_merge = true;
      }
    }
  }
}

void search(const Board& board, int moves) {
  for (int r = 0; r < side; ++r) best = std::max(best, *std::max_element(board[r].begin(), board[r].begin() + side));
  // A tile at most doubles in a move, so only those this large can be part of a better one.
  const int smallest_useful = 2 * best >> moves;
  int mass = 0;
  for (int r = 0; r < side; ++r) {
    for (int c = 0; c < side; ++c) mass += board[r][c] >= smallest_useful ? board[r][c] : 0;
  }
  for (int direction = 0; direction < 4 && moves > 0 && mass >= 2 * best; ++direction) {
    Board next = board;
    push(next, direction);
    if (next != board) search(next, moves - 1);
  }
}

}  // namespace

int main() {
  Board board{};
  if (std::scanf("%d", &side) != 1) return 1;
  for (int i = 0; i < side * side; ++i) {
    if (std::scanf("%d", &board[i / side][i % side]) != 1) return 1;
  }
  search(board, kMoves);
  std::printf("%d\n", best);
}
