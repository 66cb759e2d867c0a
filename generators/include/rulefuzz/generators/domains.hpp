// The domains of the built-in rules. Their RapidCheck generators are in arbitrary.hpp.
#pragma once

#include "rulefuzz/engine/domain.hpp"
#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::generators {

/// The defaults are the judge's.
struct BoardLimits {
  int min_side = 1;
  int max_side = kMaxSide;
  Tile max_tile = kMaxInputTile;
};

/// One board, and the moves to make from it.
struct MoveCase {
  Board board;
  std::vector<Direction> directions;
  bool operator==(const MoveCase&) const = default;
};

/// In these two, no move makes a tile above `max_tile` either.
Domain<Row> line_domain(const BoardLimits& limits = {});
Domain<MoveCase> move_domain(const BoardLimits& limits = {});

/// Boards on which the answer for this many moves is fragile.
Domain<Board> board_domain(int moves = 5, const BoardLimits& limits = {});
Domain<DiceCase> dice_domain(int max_side = kMaxSide);

}  // namespace rulefuzz::generators
