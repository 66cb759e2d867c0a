// The mutator: a case much like a given one, from the same maker.
#pragma once

#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

enum class Growth { less, same, more };

/// Changes a few values, and with `less` or `more` a size too. Empty if the maker refuses the result.
Input mutate(const Input& input, Growth growth, Rng& rng);

/// One value moves a step or takes another's place, or one row goes. Such a case mostly keeps a promise that its maker
/// knows nothing of. Empty if no edit is accepted.
Input neighbour_of(const Input& input, Rng& rng);

/// A few mutations of any kind. The input itself if none is accepted.
Input variant_of(const Input& input, Rng& rng);

}  // namespace rulefuzz::choices
