/* Wrong on purpose: after a merge, a third tile of the old value merges too.
 *   rulefuzz fuzz merge --impl wrong_table.c --size 4 --max-tile 32768
 */
#include <stdint.h>

static uint16_t moved_row[1 << 16];

static uint16_t slide(unsigned row) {
  unsigned result = 0;
  unsigned open = 0; /* The last tile put down, while it may still merge. */
  for (int count = 0; row != 0; row >>= 4) {
    const unsigned rank = row & 15;
    if (rank == 0) continue;
    if (rank == open) {
      result += 1U << 4 * (count - 1);
    } else {
      result |= rank << 4 * count++;
      open = rank;
    }
  }
  return (uint16_t)result;
}

/* The k-th cell of a line, from the wall. Directions: up, down, left, right. */
static int cell_at(int direction, int line, int k) {
  const int along = direction % 2 ? 3 - k : k;
  return direction < 2 ? 4 * along + line : 4 * line + along;
}

void rulefuzz_move(int* board, int n, int direction) {
  if (moved_row[1] == 0) {
    for (unsigned row = 0; row < 1 << 16; row++) moved_row[row] = slide(row);
  }
  for (int line = 0; line < n; line++) {
    unsigned row = 0;
    for (int k = 0; k < n; k++) {
      const int tile = board[cell_at(direction, line, k)];
      row |= (unsigned)(tile ? __builtin_ctz(tile) : 0) << 4 * k;
    }
    row = moved_row[row];
    for (int k = 0; k < n; k++, row >>= 4) board[cell_at(direction, line, k)] = row & 15 ? 1 << (row & 15) : 0;
  }
}
