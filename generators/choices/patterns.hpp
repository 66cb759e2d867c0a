// Gives the values of a tape the order that a design asks for.
#pragma once

#include <set>

#include "generators/choices/design.hpp"
#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

/// Those of the numbers and letters that may vary, in the order in which they first come.
std::vector<Label> labels_with_values(const std::vector<Choice>& choices);

/// Rewrites the numbers and letters, but for those of the `kept` labels. Returns whether there were any. A design gives
/// a like pattern at any length.
bool apply_design(std::vector<Choice>& choices, const Design& design, const std::set<Label>& kept);

/// The input with its sizes as they are, and that done to its values. Empty if its maker refuses.
Input with_design(const Input& input, const Design& design, const std::set<Label>& kept);

}  // namespace rulefuzz::choices
