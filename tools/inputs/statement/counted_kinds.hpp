// Bounds on how many cells, letters or queries are of one kind, as in "there are at most 10 coins".
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// The values that a grid's cells take, as a condition writes them. None if they are many, or if it is no grid.
std::vector<std::string> cells_of(const guess::Item& grid);

/// A number, or the name of an item, as a condition writes it. `at` is moved past it. Empty if none stands there.
std::string count_at(const std::vector<Word>& words, std::size_t& at, Corrector& corrector);

/// Gives the first grid those bounds that no item has taken, and adds their sentences to `understood`.
void take_counts_of_cells(Corrector& corrector, const Facts& facts, std::set<std::size_t>& understood);

/// Takes "there is exactly one S" and "it has at least one 1" for each word, list or grid that may hold that letter.
void take_counts_of_letters(Corrector& corrector, const Facts& facts, std::set<std::size_t>& understood);

/// Takes "there is at least one query of type 2".
void take_needed_queries(Corrector& corrector, const Facts& facts, std::set<std::size_t>& understood);

}  // namespace rulefuzz::statement
