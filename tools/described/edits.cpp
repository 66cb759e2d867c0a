#include "rulefuzz/described/edits.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "rulefuzz/described/fillers.hpp"
#include "rulefuzz/described/sites.hpp"
#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz::described {
namespace {

void reshape(Value& value, std::size_t rows, std::size_t columns, Number filler) {
  if (value.columns == columns) return value.cells.resize(rows * columns, filler);
  std::vector<Number> cells(rows * columns, filler);
  for (std::size_t row = 0; row < std::min(rows, value.rows()); ++row) {
    std::copy_n(&value.cells[row * value.columns], std::min(columns, value.columns), cells.data() + row * columns);
  }
  value.cells = std::move(cells);
  value.columns = columns;
}

void rank_in_place(std::vector<Number>& cells, Number first) {
  std::vector<std::size_t> order(cells.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return cells[i]; });
  for (const std::size_t i : order) cells[i] = first++;
}

class Repairer {
 public:
  explicit Repairer(const Description& description) : scope_(description.id_count) {}

  void repair(const Item& item, Value& value) {
    scope_[item.id] = &value;
    if (!is_sound) value.rounds.clear();
    if (!is_sound || item.kind == Item::Kind::require) return;
    if (item.kind == Item::Kind::repeat)
      return value.rounds.resize(size_of(item.sizes[0]),
                                 value.rounds.empty() ? Block(item.body.size()) : Block(value.rounds.back()));
    if (item.kind == Item::Kind::edges) return repair_edges(item, value);

    value.low = item.range ? number(item.range->low) : item.choices.front();
    value.high = item.range ? number(item.range->high) : item.choices.back();
    const std::size_t rows = item.sizes.size() == 2 ? size_of(item.sizes[0]) : 1;
    std::size_t columns = item.sizes.empty() ? 1 : size_of(item.sizes.back());
    if (item.longest) columns = std::max(columns, std::min(value.cells.size(), size_of(*item.longest)));
    is_sound = is_sound && (spent_ += rows * columns) <= kMaxCells &&
               (!item.range || value.low <= value.high || rows * columns == 0);
    if (!is_sound) return;
    reshape(value, rows, columns, rows * columns == 0 ? 0 : simplest(item, value));
    if (item.permutation) rank_in_place(value.cells, value.low);
    for (Number& cell : value.cells) {
      if (item.range) cell = std::clamp(cell, value.low, value.high);
      if (!item.range && std::ranges::find(item.choices, cell) == item.choices.end()) cell = simplest(item, value);
    }
    if (item.sorted) std::ranges::sort(value.cells);
  }

  bool is_sound = true;

 private:
  Number number(const Expression& expression) {
    const auto value = is_sound ? evaluate(expression, scope_) : std::nullopt;
    is_sound = value.has_value();
    return value.value_or(0);
  }

  std::size_t size_of(const Expression& expression) {
    const auto size = static_cast<std::size_t>(number(expression));
    is_sound = is_sound && size <= kMaxCells && (spent_ += size) <= 3 * kMaxCells;
    return is_sound ? size : 0;
  }

  void repair_edges(const Item& item, Value& value) {
    value.low = number(item.vertices.low);
    value.high = number(item.vertices.high);
    const Number lightest = item.range ? number(item.range->low) : 0;
    const Number heaviest = item.range ? number(item.range->high) : 0;
    is_sound = is_sound && value.low <= value.high && lightest <= heaviest;
    reshape(value, size_of(item.sizes[0]), item.range ? 3 : 2, value.low);
    for (std::size_t i = 0; i < value.cells.size(); ++i) {
      const bool is_weight = i % value.columns == 2;
      value.cells[i] = std::clamp(value.cells[i], is_weight ? lightest : value.low, is_weight ? heaviest : value.high);
    }
  }

  Scope scope_;
  std::size_t spent_ = 0;
};

// n, n - 1 and n + 1 all lose an element when n loses one.
bool follows(const Expression& size, std::size_t id) {
  if (size.is_plain_name()) return size.item == id;
  return size.kind == Expression::Kind::operation && (size.text == "+" || size.text == "-") &&
         size.operands[1].kind == Expression::Kind::number && follows(size.operands[0], id);
}

struct Run {
  std::size_t first;
  std::size_t count;

  // The same run within a shorter sequence.
  [[nodiscard]] Run within(std::size_t size) const {
    return {std::min(first, size - std::min(count, size)), std::min(count, size)};
  }
  [[nodiscard]] bool holds(std::size_t place) const { return place >= first && place - first < count; }
  [[nodiscard]] Number renumbered(Number index, Number base) const {
    const std::uint64_t place = distance_between(base, index);
    return index < base || place < first
               ? index
               : index - static_cast<Number>(std::min<std::uint64_t>(count, place - first + (first > 0 ? 1 : 0)));
  }
};

void remove_columns(Value& value, Run run) {
  std::size_t place = 0;
  const std::size_t columns = value.columns;
  std::erase_if(value.cells, [&](Number) { return run.holds(place++ % columns); });
  value.columns -= run.count;
}

// Each removed vertex is merged into a neighbour that stays, so a tree stays a tree and a graph stays connected.
void contract_vertices(const Item& item, Value& value, Run run) {
  const auto is_removed = [&](Number vertex) { return run.holds(distance_between(value.low, vertex)); };
  std::multimap<Number, Number> neighbours;
  std::map<Number, Number> merged_into;
  std::vector<Number> reached;
  for (std::size_t cell = 0; cell < value.cells.size(); cell += value.columns) {
    for (const auto& [from, to] :
         {std::pair(value.cells[cell], value.cells[cell + 1]), std::pair(value.cells[cell + 1], value.cells[cell])}) {
      if (is_removed(to)) neighbours.emplace(from, to);
      if (!is_removed(from) && merged_into.emplace(from, from).second) reached.push_back(from);
    }
  }
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (auto [edge, end] = neighbours.equal_range(reached[i]); edge != end; ++edge) {
      if (merged_into.emplace(edge->second, merged_into[reached[i]]).second) reached.push_back(edge->second);
    }
  }
  std::vector<Number> kept;
  std::set<Edge> seen;
  for (std::size_t cell = 0; cell < value.cells.size(); cell += value.columns) {
    const Number old_from = value.cells[cell];
    const Number old_to = value.cells[cell + 1];
    if (!merged_into.contains(old_from)) continue;
    const Number from = run.renumbered(merged_into[old_from], value.low);
    const Number to = run.renumbered(merged_into[old_to], value.low);
    if (from == to && (is_removed(old_from) || is_removed(old_to))) continue;
    if (item.simple && !seen.insert(item.directed || from < to ? Edge{from, to} : Edge{to, from}).second) continue;
    kept.insert(kept.end(), {from, to});
    if (item.range) kept.push_back(value.cells[cell + 2]);
  }
  value.cells = std::move(kept);
}

}  // namespace

Number simplest(const Item& item, const Value& value) {
  if (item.range) return std::clamp<Number>(0, value.low, value.high);
  if (item.kind == Item::Kind::letters) return item.choices.front();
  return std::ranges::min(item.choices, {}, [](Number choice) {
    return distance_between(std::min<Number>(choice, 0), std::max<Number>(choice, 0));
  });
}

bool repair(const Description& description, Block& block) {
  Repairer repairer(description);
  visit_values(description.items, block, [&](const Item& item, Value& value) { repairer.repair(item, value); });
  return repairer.is_sound;
}

void remove_run(const std::vector<Item>& items, Block& block, std::size_t place, std::size_t first, std::size_t count,
                bool renumber) {
  const std::size_t id = items[place].id;
  const Run run{first, count};
  block[place].cells[0] -= static_cast<Number>(count);
  std::map<std::size_t, Value*> latest;
  for (std::size_t i = 0; i < place; ++i) latest[items[i].id] = &block[i];
  visit_values(
      items, block,
      [&](const Item& item, Value& value) {
        latest[item.id] = &value;
        const bool has_rows = item.kind == Item::Kind::edges || item.sizes.size() == 2;
        if (item.kind == Item::Kind::edges && follows(item.vertices.high, id)) {
          contract_vertices(item, value, run);
          const Expression& edge_count = item.sizes[0];
          if (edge_count.is_plain_name() && edge_count.item != id && latest.contains(edge_count.item)) {
            latest[edge_count.item]->cells = {static_cast<Number>(value.rows())};
          }
          return;
        }
        if (item.kind == Item::Kind::repeat && follows(item.sizes[0], id)) {
          const Run rounds = run.within(value.rounds.size());
          erase_run(value.rounds, rounds.first, rounds.count);
        } else if (has_rows && follows(item.sizes[0], id)) {
          const Run rows = run.within(value.rows());
          erase_run(value.cells, rows.first * value.columns, rows.count * value.columns);
        }
        const bool has_columns =
            (item.kind == Item::Kind::numbers || item.kind == Item::Kind::letters) && !item.sizes.empty();
        if (has_columns && follows(item.sizes.back(), id)) remove_columns(value, run.within(value.columns));
        if (renumber && item.kind == Item::Kind::numbers && item.range && !item.permutation &&
            follows(item.range->high, id)) {
          // 0..n-1 counts from 0, and 1..n from 1.
          const Number base = item.range->high.is_plain_name() ? 1 : 0;
          for (Number& cell : value.cells) cell = run.renumbered(cell, base);
        }
      },
      place + 1);
}

}  // namespace rulefuzz::described
