// Bolder edits than the mutator's, for a search that keeps what is new.
#pragma once

#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

/// Each is empty if the input has nothing to edit in that way, or if its maker refuses the result.

/// Every item of one list twice, or one of them many times.
Input stretched(const Input& input, Rng& rng);
/// One item of each list repeated, or every item, or the whole list, until the sizes are at their bounds or the input
/// has about `values`.
Input inflated(const Input& input, Number values, Rng& rng);
/// With one item of a list taken from `other`, in place of one of its own or beside it.
Input spliced(const Input& input, const Input& other, Rng& rng);
/// With values moved by a step of any size, scaled together, or made of other values or of `constants`.
Input renumbered(const Input& input, const std::vector<Number>& constants, Rng& rng);
/// With every list cut to about half.
Input halved(const Input& input);

/// The case with every number that lies far from its simplest value brought near that.
Input with_small_numbers(const Input& input, Rng& rng);

}  // namespace rulefuzz::choices
