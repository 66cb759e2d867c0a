// Lines whose number or length the samples' layout left open. Nearly every real input has a rule for them.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

void settle_open_lines(Corrector& corrector, const Facts& facts);

}  // namespace rulefuzz::statement
