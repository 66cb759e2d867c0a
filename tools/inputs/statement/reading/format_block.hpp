// Some statements show the input as lines of symbols, such as "N Q" above "A_1 A_2 ... A_N".
#pragma once

#include "tools/inputs/statement/reading/outline.hpp"

namespace rulefuzz::statement {

/// None if the input's section has no such block. The block's words are marked as names, or as none.
std::vector<Clause> clauses_of_a_format_block(std::vector<Sentence>& sentences);

}  // namespace rulefuzz::statement
