#include "rulefuzz/described/fillers.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <unordered_set>

namespace rulefuzz::described {
namespace {

Number shifted(Number value, std::uint64_t by) { return static_cast<Number>(static_cast<std::uint64_t>(value) + by); }

// Paths, stars, bushy and deep trees.
std::vector<Edge> spanning_tree(Number vertices, Rng& rng) {
  const int shape = rng.below(6);
  std::vector<Edge> edges;
  for (Number child = 1; child < vertices; ++child) {
    const Number parent = shape == 0   ? child - 1
                          : shape == 1 ? 0
                          : shape == 2 ? (child - 1) / 2
                                       : rng.between(shape == 3 ? std::max<Number>(0, child - 3) : 0, child - 1);
    edges.emplace_back(parent, child);
  }
  return edges;
}

void add_edges(const Item& item, Number vertices, std::size_t count, std::vector<Edge>& edges, Rng& rng) {
  std::unordered_set<std::uint64_t> taken;
  const auto is_new = [&](Edge edge) {
    if (!item.directed && edge.first > edge.second) std::swap(edge.first, edge.second);
    return !item.simple || (edge.first != edge.second && taken.insert(mix(mix(0, edge.first), edge.second)).second);
  };
  if (edges.size() < count) std::ranges::for_each(edges, is_new);
  // Drawing at random would crawl once most pairs are taken.
  if (item.simple && edges.size() < count && static_cast<Number>(count) > edge_count_range(item, vertices).second / 2) {
    std::vector<Edge> rest;
    for (Number a = 0; a < vertices; ++a) {
      for (Number b = 0; b < vertices; ++b) {
        if (is_new({a, b})) rest.emplace_back(a, b);
      }
    }
    rng.shuffle(rest);
    edges.insert(edges.end(), rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(count - edges.size()));
  }
  while (edges.size() < count) {
    const Edge edge{rng.below(vertices), rng.below(vertices)};
    if (is_new(edge)) edges.push_back(edge);
  }
}

}  // namespace

NumberDrawer::NumberDrawer(Flavour flavour, Number low, Number high, Rng& rng)
    : flavour_(flavour), low_(low), high_(high), rng_(rng) {
  if (flavour != Flavour::few_values && flavour != Flavour::mostly_one) return;
  for (int count = rng.between(1, 3); count > 0; --count)
    favourites_.push_back(rng.percent(50) ? around(0, 5) : rng.between(low, high));
}

Number NumberDrawer::around(Number centre, std::uint64_t reach) {
  centre = std::clamp(centre, low_, high_);
  return rng_.between(shifted(centre, -std::min(reach, distance_between(low_, centre))),
                      shifted(centre, std::min(reach, distance_between(centre, high_))));
}

Number NumberDrawer::draw() {
  switch (flavour_) {
    case Flavour::tiny: return around(0, 2);
    case Flavour::small: return around(0, 9);
    case Flavour::uniform: return rng_.between(low_, high_);
    case Flavour::any_magnitude:
      return around(
          0, std::uint64_t{1} << rng_.below(std::max<int>(1, 64 - __builtin_clzll(distance_between(low_, high_) | 1))));
    case Flavour::extremes: {
      const Number centre = rng_.pick(std::array<Number, 5>{low_, low_, high_, high_, 0});
      return around(centre, rng_.percent(25) ? 1 : 0);
    }
    case Flavour::few_values: return rng_.pick(favourites_);
    case Flavour::mostly_one: return rng_.percent(70) ? favourites_[0] : rng_.between(low_, high_);
    case Flavour::near_top: return around(high_, 2);
    case Flavour::lowest: return low_;
    case Flavour::highest: break;
  }
  return high_;
}

std::vector<Number> distinct_numbers(std::size_t count, Flavour flavour, Number low, Number high, Rng& rng) {
  if (count == 0) return {};
  // Sorted draws from a range that is shorter by count - 1, each raised by its place, are distinct and in range.
  NumberDrawer drawer(flavour, low, shifted(high, -(count - 1)), rng);
  std::vector<Number> numbers(count);
  for (Number& number : numbers) number = drawer.draw();
  std::ranges::sort(numbers);
  for (std::size_t i = 0; i < count; ++i) numbers[i] = shifted(numbers[i], i);
  rng.shuffle(numbers);
  return numbers;
}

std::pair<Number, Number> edge_count_range(const Item& item, Number vertices) {
  const bool is_capped = item.simple && vertices < (1 << 30);
  return {item.connected ? vertices - 1 : 0,
          is_capped ? vertices * (vertices - 1) / (item.directed ? 1 : 2) : std::numeric_limits<Number>::max()};
}

std::optional<std::vector<Edge>> make_edges(const Item& item, Number vertices, std::size_t count, Rng& rng) {
  if (vertices < 1) return std::nullopt;
  const auto [fewest, most] = edge_count_range(item, vertices);
  if (static_cast<Number>(count) < fewest || static_cast<Number>(count) > most) return std::nullopt;
  std::vector<Edge> edges = item.connected ? spanning_tree(vertices, rng) : std::vector<Edge>{};
  add_edges(item, vertices, count, edges, rng);
  if (rng.percent(20)) return edges;
  if (item.connected) {
    std::vector<Number> label(static_cast<std::size_t>(vertices));
    std::iota(label.begin(), label.end(), 0);
    rng.shuffle(label);
    for (auto& [from, to] : edges) from = label[from], to = label[to];
  }
  for (auto& [from, to] : edges) {
    if ((!item.directed || item.tree) && rng.percent(50)) std::swap(from, to);
  }
  rng.shuffle(edges);
  return edges;
}

}  // namespace rulefuzz::described
