// Makes the parts of a case echo each other.
#pragma once

#include "generators/choices/design.hpp"

namespace rulefuzz::choices {

/// Changes only the choices at the `free` places, which rise. A link that does not fit the case changes nothing.
void apply_link(std::vector<Choice>& choices, const std::vector<std::size_t>& free, const Design& design);

}  // namespace rulefuzz::choices
