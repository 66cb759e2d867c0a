// Proofs that the optimized rules agree with the plain ones, within limits.
#pragma once

#include "rulefuzz/engine/agreement.hpp"
#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::catalog {

/// For streams of any length, from every start on every map within these limits.
detail::Settled prove_the_die(int most_rows, int most_columns, int highest_digit);

/// For every line within these limits, in all four directions, on the current vector target.
detail::Settled prove_the_merge(int longest, Tile highest_tile);

}  // namespace rulefuzz::catalog
