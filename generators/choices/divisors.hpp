// The numbers that are hardest on code which factors, or walks through divisors.
#pragma once

#include "generators/choices/tape.hpp"

namespace rulefuzz::choices {

/// The bound itself where that is below 2.
Number prime_at_most(Number bound);

/// A number with nearly as many divisors as any up to the bound.
Number divisible_at_most(Number bound);

}  // namespace rulefuzz::choices
