// Rows that a statement shows to be the edges of a tree, of a connected graph, or of one with no cycle.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

void settle_graphs(Corrector& corrector, const Facts& facts);

/// The samples may have these by chance.
std::vector<std::string> unpromised_traits_of_graphs(Corrector& corrector, const Facts& facts);

}  // namespace rulefuzz::statement
