// The generators of arbitrary.hpp, for files that should not pay for RapidCheck's headers.
#pragma once

#include "rulefuzz/generators/domains.hpp"

namespace rulefuzz::generators {

Generator<Row> line_stream(const BoardLimits& limits);
Generator<MoveCase> move_stream(const BoardLimits& limits);
Generator<Board> board_stream(int moves, const BoardLimits& limits);
Generator<DiceCase> dice_stream(int max_side);

}  // namespace rulefuzz::generators
