// Explains 2048: the best play, and where a faulty one parts from it.
#pragma once

#include "reference/faults/catalog.hpp"
#include "rulefuzz/reference/cases.hpp"
#include "tools/report/explanation.hpp"

namespace rulefuzz {

std::string name_of(Direction direction);

/// The boards along a shortest sequence that reaches the best tile.
Play tile_play(const Board& board, int moves);
std::optional<Parting> tile_parting(const faults::TileVariant& variant, const Board& board, int moves);

/// "2 2 4 moved left gives 4 4; yours gives 8", for the first line on which the two results differ.
std::optional<Note> line_parting(const Board& board, Direction direction, const Board& right, const Board& wrong);

}  // namespace rulefuzz
