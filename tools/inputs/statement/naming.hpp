// Ties a statement's names to the items of a guess.
#pragma once

#include "tools/inputs/statement/corrector.hpp"
#include "tools/inputs/statement/pairing.hpp"

namespace rulefuzz::statement {

/// For a program. The names come in the input's section in about the order of their items, and the samples must keep
/// each one's bounds. Its subjects lose their indices, as the items have no paths. Returns how well they fit.
int name_by_order(Facts& facts, guess::Form& form, const Pairing& pairing, const std::vector<std::string>& samples);

}  // namespace rulefuzz::statement
