// Changes to an input that keep its counts and indices in step.
#pragma once

#include "rulefuzz/described/description.hpp"

namespace rulefuzz::described {

/// Fits every size and value to the description again. Returns false where that cannot be done.
/// Conditions are left to the validator.
bool repair(const Description& description, Block& block);

/// The number, in range, that is nearest to zero; or the first letter or word.
Number simplest(const Item& item, const Value& value);

/// Lowers the size `items[place]` by `count`, and takes the run from `first` out of all that it counts: elements,
/// rows, columns, rounds and vertices. With `renumber`, indices follow the elements that they point to.
void remove_run(const std::vector<Item>& items, Block& block, std::size_t place, std::size_t first, std::size_t count,
                bool renumber);

}  // namespace rulefuzz::described
