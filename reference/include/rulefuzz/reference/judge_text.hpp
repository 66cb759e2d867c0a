// Judge input and output for the built-in problems.
#pragma once

#include <string>

#include "rulefuzz/reference/cases.hpp"
#include "rulefuzz/reference/text_reader.hpp"

namespace rulefuzz::reference {

/// Each reads one legal input, or throws ParseError.
Board read_board(TextReader& reader);
DiceCase read_dice(TextReader& reader);

bool is_tile(Tile value, Tile max_tile = kMaxInputTile);
bool is_legal_board(const Board& board, Tile max_tile = kMaxInputTile);
bool is_legal_dice(const DiceCase& input);

/// The tiles with spaces between, and no newline.
std::string line_text(const Row& line);
std::string board_text(const Board& board);
std::string dice_text(const DiceCase& input);
std::string tile_text(Tile answer);
std::string tops_text(const std::vector<int>& tops);

}  // namespace rulefuzz::reference
