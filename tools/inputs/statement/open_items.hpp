// The items that a statement leaves open. Their values stay nearer the samples' than a plain guess has them, since the
// bounded items now go much further.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// Whether the samples show a few values again and again.
bool has_few_kinds(const guess::Item& item);

/// Whether its range is still the samples'.
bool is_open(const guess::Item& item, const Corrector& corrector);

void keep_open_items_to_the_samples(Corrector& corrector, const Facts& facts);

}  // namespace rulefuzz::statement
