// Habits within a word: where its marks stand, and that a numeral has no leading zero.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

void add_habits_of_spelling(const guess::Item& word, Corrector& corrector, const Facts& facts);

}  // namespace rulefuzz::statement
