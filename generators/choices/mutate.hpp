// The mutator: a case much like a given one, from the same maker.
#pragma once

#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

enum class Growth { less, same, more };

/// Changes a few values, and with `less` or `more` a size too. Empty if the maker refuses the result.
Input mutate(const Input& input, Growth growth, Rng& rng);

/// A few mutations of any kind. The input itself if none is accepted.
Input variant_of(const Input& input, Rng& rng);

}  // namespace rulefuzz::choices
