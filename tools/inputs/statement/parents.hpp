// A list that gives each vertex's parent, and so makes a tree.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// For a statement that speaks of parents. Returns whether the item is such a list now.
bool make_parents_of(const guess::Item& known, Corrector& corrector);

/// For any statement: n-1 indices into n things that make a tree by chance do so only once in n times.
void try_parents_as_a_habit(const guess::Item& known, Corrector& corrector);

}  // namespace rulefuzz::statement
