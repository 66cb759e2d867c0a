// Makes a condition hold by changing the item that it mentions last, on which nothing depends yet.
#pragma once

#include "generators/language/medium.hpp"

namespace rulefuzz::language {

/// Returns whether it holds now. What else the change may break shows when the choices are run again.
bool mend(const Expression& condition, Medium& medium);

}  // namespace rulefuzz::language
