// Which choices count lists, and which point into them. It is learnt from tapes, so no maker needs to say.
#pragma once

#include <map>
#include <set>

#include "generators/choices/tape.hpp"

namespace rulefuzz::choices {

/// What follows the choices of one label.
struct Count {
  std::map<Label, Number> lists;    // How much longer than the count each is: -1 for the edges of a tree.
  std::map<Label, Number> indices;  // The number that each gives to the first of the things counted.
  std::set<Label> twins;            // Later sizes that always equal it, as the length of each row may.
};

using Shape = std::map<Label, Count>;

Shape learn_shape(const std::vector<Tape>& tapes);

/// A run of `length` choices is a grid if two earlier ones multiply to its length, and none equals that. 0 if it is
/// none.
std::size_t row_length(const std::vector<Choice>& choices, std::size_t first, std::size_t length);

/// The lists of a maker that marks none: a label that comes round again starts a span each time.
std::vector<List> lists_among(const std::vector<Choice>& choices);

}  // namespace rulefuzz::choices
