// Compares outputs that have parts: the results of functions by value, and lines that may come in any order.
#pragma once

#include "tools/referee/words.hpp"

namespace rulefuzz {

bool results_are_alike(std::string_view expected, std::string_view actual, const WordRules& rules);

/// The lines that are not blank, sorted; with AnyOrder::deep, the words of each too.
std::string with_lines_in_order(std::string_view output, const WordRules& rules);

}  // namespace rulefuzz
