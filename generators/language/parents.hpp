// A list whose cells are the parents of the vertices first, first + 1, and so on. Any other parent is a root.
#pragma once

#include <vector>

#include "generators/language/lexer.hpp"

namespace rulefuzz::language {

struct Graft {
  std::size_t cell;
  Wide parent;
};

/// One for each cycle, after which every vertex leads to a root. They make no new root if there is one.
std::vector<Graft> grafts_for_cycles(const std::vector<Wide>& parents, Wide first);

}  // namespace rulefuzz::language
