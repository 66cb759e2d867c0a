// What a sentence promises beyond bounds: orders, parities, alphabets and words.
#pragma once

#include "tools/inputs/statement/reading/facts.hpp"

namespace rulefuzz::statement {

/// Those of the sentence with that index.
void add_promises(std::size_t index, const TermReader& terms, Facts& facts);

}  // namespace rulefuzz::statement
