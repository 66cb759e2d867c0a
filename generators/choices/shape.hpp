// Which choices count lists, and which point into them. It is learnt from tapes, so no maker needs to say.
#pragma once

#include <map>

#include "generators/choices/tape.hpp"

namespace rulefuzz::choices {

/// What follows the choices of one label.
struct Count {
  std::map<Label, Number> lists;    // How much longer than the count each is: -1 for the edges of a tree.
  std::map<Label, Number> indices;  // The number that each gives to the first of the things counted.
};

using Shape = std::map<Label, Count>;

Shape learn_shape(const std::vector<Tape>& tapes);

}  // namespace rulefuzz::choices
