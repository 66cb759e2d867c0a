// Builds arrays and graphs that meet their conditions by construction.
#pragma once

#include "rulefuzz/described/description.hpp"
#include "rulefuzz/engine/random.hpp"

namespace rulefuzz::described {

/// How one item's numbers are drawn throughout one case.
enum class Flavour { tiny, small, uniform, any_magnitude, extremes, few_values, mostly_one, near_top, lowest, highest };
inline constexpr int kRandomFlavours = 8;

class NumberDrawer {
 public:
  NumberDrawer(Flavour flavour, Number low, Number high, Rng& rng);
  Number draw();

 private:
  Number around(Number centre, std::uint64_t reach);

  Flavour flavour_;
  Number low_;
  Number high_;
  Rng& rng_;
  std::vector<Number> favourites_;
};

/// The range must hold at least `count` numbers.
std::vector<Number> distinct_numbers(std::size_t count, Flavour flavour, Number low, Number high, Rng& rng);

using Edge = std::pair<Number, Number>;
/// Vertices count from 0. Nothing if no such graph exists.
std::optional<std::vector<Edge>> make_edges(const Item& item, Number vertices, std::size_t count, Rng& rng);
/// The fewest and the most edges that the item allows.
std::pair<Number, Number> edge_count_range(const Item& item, Number vertices);

inline std::uint64_t distance_between(Number low, Number high) {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

}  // namespace rulefuzz::described
