// The kinds of line that a statement tells apart by their first word.
#pragma once

#include "tools/inputs/statement/reading/outline.hpp"

namespace rulefuzz::statement {

/// The outline must have its clauses. A kind that is shown must start a line of some sample.
void add_queries(const std::vector<Sentence>& sentences, const std::vector<std::string>& samples, Outline& outline);

}  // namespace rulefuzz::statement
