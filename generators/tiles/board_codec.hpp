// The one grammar of a board.
#pragma once

#include "generators/choices/codec.hpp"
#include "rulefuzz/generators/domains.hpp"

namespace rulefuzz::generators {

std::string board_description(const BoardLimits& limits = {});
Board board_of(const choices::Input& input);
choices::Codec<Board> board_codec(const BoardLimits& limits = {});
choices::Codec<Row> line_codec(const BoardLimits& limits);

}  // namespace rulefuzz::generators
