// A design: the plan of a case, which can be had at any size.
#pragma once

#include <map>
#include <optional>

#include "generators/choices/tape.hpp"

namespace rulefuzz::choices {

/// An order for the values of one label.
enum class Pattern {
  rising,
  highest,
  falling,
  uniform,
  mountain,
  alternating,
  lowest,
  valley,
  runs,
  periodic,
  related,  // Made of earlier values.
  powers,
  below_top,   // As the parents of a tree, these give several long paths,
  halfway,     // and these a balanced tree.
  sparse,      // One value, but for a few.
  shuffled,    // Distinct, where the range allows.
  flawed,      // The lowest, but for the last.
  fibonacci,   // A word whose every prefix has many borders.
  thue_morse,  // A word whose blocks have one polynomial hash modulo a power of two.
  primes,      // The highest few.
  divisible,   // The one value with many divisors.
  as_drawn,
};

/// How the parts of a case depend on each other.
enum class Link {
  none,
  echo,   // A later list goes through the values of an earlier one, as queries ask for what was stored.
  cut,    // The shorter sequences are cut from the longest.
  woven,  // The longest sequence is made of the others: whole, in part, and with a slip.
  chain,  // The numbers of a row rise, and each row starts where the last one ended.
  nest,   // Each row lies within the last.
  frame,  // The border of a grid is of one value.
};

/// How one size compares with the others.
enum class Split { even, half, root, short_one };

struct Design {
  static constexpr std::uint64_t kWholeRange = ~std::uint64_t{0};

  std::uint64_t seed = 0;
  /// For all labels. Without it, each draws its own.
  std::optional<Pattern> pattern = {};
  Link link = Link::none;
  Split split = Split::even;
  std::uint64_t magnitude = kWholeRange;          // One scale for the whole case, so that its values meet each other.
  bool is_plain = false;                          // Each label is constant, or has values that lie far apart.
  std::map<Label, std::uint64_t> replanned = {};  // These labels follow the plain design of another seed.
};

/// The designs that every jury tries, the most telling first.
std::vector<Design> classic_designs(bool is_text);
Design any_design(std::uint64_t seed);
/// Such a design is the likeliest to meet a condition on a whole list: a cap on a sum, an order, no two alike.
Design plain_design(std::uint64_t seed);

}  // namespace rulefuzz::choices
