// Promises that statements make in set phrases, and that one condition keeps, as "s is a palindrome" is.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// Takes each for the items that its sentence names, or else for any that the samples allow. Returns those sentences.
std::set<std::size_t> take_stock_promises(Corrector& corrector, const Facts& facts);

/// Takes r_i < l_{i+1}, for rows that hold an interval each.
bool take_intervals_in_order(const Relation& relation, Corrector& corrector);

}  // namespace rulefuzz::statement
