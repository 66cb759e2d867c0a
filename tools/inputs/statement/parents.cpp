#include "tools/inputs/statement/parents.hpp"

#include <fmt/core.h>

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;

// How a list of parents would be numbered.
struct Parents {
  std::string name;
  std::string count;  // Of its cells.
  std::string vertices;
  std::string of_the_root;  // What stands for no parent. Empty where the first vertex is the root, and has no cell.
  int first_vertex = 1;

  [[nodiscard]] std::string last_vertex() const { return vertices + (first_vertex == 0 ? "-1" : ""); }
  [[nodiscard]] std::string no_cycle() const {
    return fmt::format("acyclic({}, {})", name, first_vertex + (of_the_root.empty() ? 1 : 0));
  }
};

std::optional<Parents> parents_in(const Item& known, Corrector& corrector) {
  const bool is_a_column = corrector.is_a_column(known.name);
  if (known.kind != Item::Kind::number || !(is_a_column || known.sizes.size() == 1) ||
      corrector.is_stated(known.name + " permutation"))
    return std::nullopt;
  if (corrector.has_stated(known, true) && known.range.high.expression.empty()) return std::nullopt;  // Weights.
  const std::string count = is_a_column ? corrector.rounds_of(known.name) : known.sizes.front();
  const bool has_a_zero = std::ranges::count(known.seen, "0") > 0;
  const bool has_minus_one = std::ranges::count(known.seen, "-1") > 0;
  const int first_vertex = has_a_zero ? 0 : 1;
  if (count.ends_with("-1")) {
    if (has_minus_one) return std::nullopt;
    return Parents{known.name, count, count.substr(0, count.size() - 2), "", first_vertex};
  }
  if (has_minus_one) return Parents{known.name, count, count, "-1", first_vertex};
  const bool counts_from_zero = corrector.has_stated(known, true) && known.range.high.expression.ends_with("-1");
  return has_a_zero && !counts_from_zero ? std::optional(Parents{known.name, count, count, "0"}) : std::nullopt;
}

// With i for the cell's place.
guess::Range range_of_earlier_vertices(const Parents& parents) {
  const bool is_from_zero = parents.first_vertex == 0;
  if (parents.of_the_root.empty())
    return is_from_zero ? guess::Range{{"0"}, {"", "i-1"}} : guess::Range{{"1"}, {"", "i"}};
  if (parents.of_the_root == "0") return {{"", "min(1, i)"}, {"", "i"}};
  return is_from_zero ? guess::Range{{"", "min(0, i-1)"}, {"", "i-1"}}
                      : guess::Range{{"", "min(1, 2*i-1)"}, {"", "min(i, 2*i-1)"}};
}

bool put_parents_before_their_children(const Parents& parents, Corrector& corrector) {
  const std::string places =
      parents.of_the_root.empty() ? "i in 1.." + parents.count : "i in 0.." + parents.count + "-1";
  return corrector.attempt([&] {
    Item& item = corrector.item_named(parents.name);
    item.range = range_of_earlier_vertices(parents);
    if (item.sizes.empty())
      corrector.form.steps[corrector.step_of(item.name) - 1].rounds = guess::Range::exactly(places);
    else
      item.sizes = {places};
    item.traits.clear();
  });
}

bool put_parents_in_any_order(const Parents& parents, Corrector& corrector) {
  const std::string& name = parents.name;
  const bool is_a_column = corrector.is_a_column(name);
  Corrector changed = corrector;
  Item& item = changed.item_named(name);
  const bool has_a_root = !parents.of_the_root.empty();
  item.range = {{has_a_root ? parents.of_the_root : std::to_string(parents.first_vertex)}, {"", parents.last_vertex()}};
  item.traits.clear();
  if (!changed.require(parents.no_cycle(), {name}, is_a_column)) return false;
  if (parents.of_the_root == "-1" && parents.first_vertex == 1)
    changed.require(fmt::format("count({}, 0) == 0", name), {name}, is_a_column);
  // Otherwise it is a forest.
  if (has_a_root) changed.require(fmt::format("count({}, {}) == 1", name, parents.of_the_root), {name}, is_a_column);
  corrector = std::move(changed);
  return true;
}

}  // namespace

bool make_parents_of(const Item& known, Corrector& corrector) {
  const std::optional<Parents> parents = parents_in(known, corrector);
  if (!parents || (known.sizes.empty() && !corrector.opens_a_round(known.name))) return false;
  // With no word of an order, the samples' order is the safer guess. A top of n is such a word.
  const bool may_be_any_vertex =
      corrector.has_stated(known, true) && known.range.high.expression == parents->last_vertex();
  return (!may_be_any_vertex && put_parents_before_their_children(*parents, corrector)) ||
         put_parents_in_any_order(*parents, corrector);
}

void try_parents_as_a_habit(const Item& known, Corrector& corrector) {
  constexpr std::size_t kFewestCells = 3;
  const std::optional<Parents> parents = parents_in(known, corrector);
  if (parents && parents->of_the_root.empty() && known.times_seen >= kFewestCells &&
      known.range.high.expression == parents->last_vertex())
    corrector.presume(parents->no_cycle(), {known.name}, kIfSeldomChance, known.sizes.empty());
}

}  // namespace rulefuzz::statement
