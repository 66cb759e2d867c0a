// Habits within a word: where its marks stand, and that a numeral has no leading zero.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// As in "1 + 2 * 3", for the letters of a word, or a list, a column or a grid of such words.
void try_numbers_and_signs_in_turn(const guess::Item& words, Corrector& corrector);

void add_habits_of_spelling(const guess::Item& word, Corrector& corrector, const Facts& facts);

}  // namespace rulefuzz::statement
