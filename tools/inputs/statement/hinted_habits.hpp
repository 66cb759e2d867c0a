// Habits that a few samples would often show by chance. Each is sought only where the statement hints at it.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

void add_hinted_habits(Corrector& corrector, const Facts& facts);

}  // namespace rulefuzz::statement
