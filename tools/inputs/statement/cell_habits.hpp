// What every sample does with the cells of a grid, or the letters of a word.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// As a condition writes them. Among many letters only the marks are kinds, and among amounts only -1 is.
std::vector<std::string> kinds_in(const guess::Item& item);

/// The kinds of cell that come a fixed number of times or at all, and those in the corners. Other items have none.
void add_habits_of_cells(const guess::Item& item, Corrector& corrector, const Facts& facts);

/// As in "the starting cell is empty", for each pair of values that may name a cell of the grid.
void add_habits_of_named_cells(const guess::Item& grid, const std::vector<guess::Item>& all, Corrector& corrector,
                               const Facts& facts);

}  // namespace rulefuzz::statement
