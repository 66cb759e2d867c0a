// Numbers that may be indices, such as the ends of a road, though the statement gives them no such bound.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// Keeps the number within those of the earlier `sizes` that it never passes, and lets a likely index go all the way.
void treat_as_an_index(const guess::Item& known, const std::vector<std::string>& sizes, Corrector& corrector,
                       const Facts& facts);

}  // namespace rulefuzz::statement
