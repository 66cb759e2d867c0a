// Fuzzes the die on its output, its final map and its faces.
#pragma once

#include "tools/fuzz/rule.hpp"

namespace rulefuzz::catalog {

fuzzing::Rule dice_rule();

}  // namespace rulefuzz::catalog
