// The 2048 move.
#pragma once

#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::reference {

/// One move toward index 0.
Row merge_line(const Row& line);

/// A row or column, read from the wall that `direction` moves toward.
Row read_line(const Board& board, Direction direction, int index);
void write_line(Board& board, Direction direction, int index, const Row& line);

Board move_board(const Board& board, Direction direction);

}  // namespace rulefuzz::reference
