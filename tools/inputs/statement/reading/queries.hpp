// The kinds of line that a statement tells apart by their first word.
#pragma once

#include "tools/inputs/statement/reading/outline.hpp"

namespace rulefuzz::statement {

/// The outline must have its clauses.
void add_queries(const std::vector<Sentence>& sentences, Outline& outline);

}  // namespace rulefuzz::statement
