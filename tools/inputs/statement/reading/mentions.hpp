// Which words of a statement are names of the input's values, and where each is given.
#pragma once

#include "tools/inputs/statement/reading/facts.hpp"

namespace rulefuzz::statement {

/// Sets `is_a_name` in the sentences' words. The relations must have been read.
void mark_names(Facts& facts, const std::set<std::string>& known, const std::set<std::string>& indices,
                const std::vector<std::string>& samples);

/// Adds those of the marked names, ties all to the outline, and puts them in order.
void add_mentions(Facts& facts);

}  // namespace rulefuzz::statement
