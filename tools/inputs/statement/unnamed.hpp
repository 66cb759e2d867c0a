// Bounds and sums that a statement gives with no name, as in "all numbers are below 100".
#pragma once

#include "tools/inputs/statement/slots.hpp"

namespace rulefuzz::statement {

/// The slots must have taken their names. The form that they are of is changed.
void give_what_has_no_name(const Slots& slots);

}  // namespace rulefuzz::statement
