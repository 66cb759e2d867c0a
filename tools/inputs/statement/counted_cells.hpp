// Bounds on how many cells of a grid are of one kind, as in "there are at most 10 coins".
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// The values that a grid's cells take, as a condition writes them. None if they are many, or if it is no grid.
std::vector<std::string> cells_of(const guess::Item& grid);

/// Gives the first grid those bounds that no item has taken, and adds their sentences to `understood`.
void take_counts_of_cells(Corrector& corrector, const Facts& facts, std::set<std::size_t>& understood);

}  // namespace rulefuzz::statement
