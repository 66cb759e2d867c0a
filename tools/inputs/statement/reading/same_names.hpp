// One name that a statement writes in several ways.
#pragma once

#include "tools/inputs/statement/reading/words.hpp"

namespace rulefuzz::statement {

void unify_names(Prose& prose, const std::set<std::string>& known);

}  // namespace rulefuzz::statement
