// Ties a statement's names to a function's parameters.
#pragma once

#include "tools/inputs/statement/reading/facts.hpp"

namespace rulefuzz::statement {

/// For a function, whose items have their meanings already: puts those in the place of other names for them, such as
/// the n of `n == nums.length`.
void name_by_parameters(Facts& facts, const judge::Function& function);

}  // namespace rulefuzz::statement
