// Reduction passes for boards and lines.
#pragma once

#include "rulefuzz/generators/domains.hpp"

namespace rulefuzz::generators {

std::vector<Pass<Board>> board_passes();
std::vector<Pass<Row>> line_passes();

}  // namespace rulefuzz::generators
