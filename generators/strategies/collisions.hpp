// Numbers that drive a hash table to its worst case, as hacks in contests do.
#pragma once

#include "generators/strategies/strategies.hpp"

namespace rulefuzz::strategies {

enum class HashTable {
  prime_buckets,  // libstdc++'s: a number's bucket is its remainder by a prime.
  python_dict,    // CPython's and PyPy's: a number is its own hash, and every search probes in a fixed order.
  python_set,     // CPython's: the same, with runs of neighbouring slots.
};

/// Up to `count` keys from 1 to `highest`, each such list against another size of the table. The last key of each is
/// among the slowest to look up.
std::vector<std::vector<choices::Number>> colliding_keys(HashTable table, std::size_t count, choices::Number highest);

/// A few full-size cases, in which the values of one list collide, or else their running sums do. Then it has no more.
InputStrategy collisions(const SharedContext& context, std::vector<HashTable> tables);

}  // namespace rulefuzz::strategies
