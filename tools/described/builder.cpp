#include "rulefuzz/described/builder.hpp"

#include <algorithm>
#include <map>

#include "rulefuzz/described/sites.hpp"

namespace rulefuzz::described {
namespace {

constexpr int kTriesPerRound = 40;
constexpr int kMostTries = 3000;
constexpr std::size_t kMostWork = 4 * kMaxCells;

// Where a try came to a dead end.
struct DeadEnd {
  const Item* item = nullptr;
  const char* why = "";
};

// The graph whose count of edges is exactly this item.
const Item* graph_counted_by(const std::vector<Item>& items, std::size_t id) {
  const auto found = std::ranges::find_if(items, [&](const Item& item) {
    return item.kind == Item::Kind::edges && item.sizes[0].is_plain_name() && item.sizes[0].item == id;
  });
  if (found == items.end()) return nullptr;
  for (std::size_t later = id; later < found->id; ++later) {
    if (found->vertices.high.mentions(later) || found->vertices.low.mentions(later)) return nullptr;
  }
  return &*found;
}

bool allows(const Item& item, const Value& value, Number cell) {
  return item.choices.empty() ? cell >= value.low && cell <= value.high
                              : std::ranges::find(item.choices, cell) != item.choices.end();
}

class Builder {
 public:
  Builder(const Description& description, Plan plan, Rng& rng)
      : plan_(std::move(plan)), rng_(rng), scope_(description.id_count) {
    const auto shared = static_cast<Flavour>(rng.below(kRandomFlavours));
    for (std::size_t id = 0; id < description.id_count; ++id) {
      flavours_.push_back(
          plan_.flavour.value_or(rng.percent(40) ? shared : static_cast<Flavour>(rng.below(kRandomFlavours))));
    }
  }

  bool build(const std::vector<Item>& items, Block& block) {
    block.assign(items.size(), {});
    for (std::size_t i = 0; i < items.size(); ++i) {
      scope_[items[i].id] = &block[i];
      if (!build_item(items, items[i], block[i])) return false;
      // A condition is tried as soon as its names exist, before large arrays are made for nothing.
      for (std::size_t later = i; later < items.size(); ++later) {
        if (items[later].kind == Item::Kind::require && (later == i || is_due(items, later, i)) &&
            !meet(items[later], items[i], block[i]))
          return false;
      }
    }
    return true;
  }

  DeadEnd dead_end;
  std::size_t work = 0;

 private:
  static bool is_due(const std::vector<Item>& items, std::size_t require, std::size_t built) {
    for (std::size_t i = built; i < require; ++i) {
      if (items[require].condition.mentions(items[i].id) != (i == built)) return false;
    }
    return true;
  }

  bool fail(const Item& item, const char* why) {
    dead_end = {&item, why};
    return false;
  }

  bool spend(const Item& item, Number rows, Number columns) {
    if (rows < 0 || columns < 0) return fail(item, "has a size that is negative or undefined");
    const auto most = static_cast<Number>(kMaxCells);
    const bool fits = rows <= most && columns <= most && (cells_ += rows * std::max<Number>(1, columns)) <= most;
    if (fits) work += static_cast<std::size_t>(rows * columns);
    return fits || fail(item, "makes more than the limit of 4,000,000 values");
  }

  Number size_of(const Expression& size) { return evaluate(size, scope_).value_or(-1); }

  bool build_item(const std::vector<Item>& siblings, const Item& item, Value& value) {
    switch (item.kind) {
      case Item::Kind::require: return true;
      case Item::Kind::repeat: return build_rounds(item, value);
      case Item::Kind::edges: return build_edges(item, value);
      default: return build_cells(siblings, item, value);
    }
  }

  bool build_rounds(const Item& item, Value& value) {
    const Number count = size_of(item.sizes[0]);
    if (!spend(item, count, 1)) return false;
    value.rounds.resize(static_cast<std::size_t>(count));
    for (const Item& inner : item.body) {
      if (inner.sum_cap) sum_left_[inner.id] = std::max<Number>(0, size_of(*inner.sum_cap));
    }
    for (Number round = 0; round < count; ++round) {
      const Number cells_before = cells_;
      for (int tries = 1;; ++tries, cells_ = cells_before) {
        for (const Item& inner : item.body) {
          if (inner.sum_cap) rounds_after_[inner.id] = count - 1 - round;
          if (tries > 1) flavours_[inner.id] = static_cast<Flavour>(rng_.below(kRandomFlavours));
        }
        if (build(item.body, value.rounds[round])) break;
        if (tries == kTriesPerRound || ++work > kMostWork) return false;
      }
      for (std::size_t i = 0; i < item.body.size(); ++i) {
        const Value& made = value.rounds[round][i];
        if (item.body[i].sum_cap)
          sum_left_[item.body[i].id] -=
              item.body[i].longest ? std::ssize(made.cells) : std::max<Number>(0, made.cells[0]);
      }
    }
    return true;
  }

  // Leaves the later rounds their share of a capped sum.
  Number within_sum_cap(const Item& item, Number low, Number high) {
    if (!item.sum_cap || low < 0 || low > static_cast<Number>(kMaxCells)) return high;
    return std::clamp(sum_left_[item.id] - rounds_after_[item.id] * low, low, high);
  }

  Number draw_size(const Item& item, Number low, Number high) {
    const auto most = static_cast<Number>(kMaxCells);
    if (low < most) high = std::min(high, std::max(low, (most - cells_) / 2));
    if (std::ranges::find(plan_.largest, item.id) != plan_.largest.end()) return high;
    // Once an input is large, what follows stays small.
    const Number scale = cells_ > 200000 ? std::min<Number>(plan_.scale, 2) : plan_.scale;
    high = std::clamp(plan_.most, low, high);
    const Number top = low + static_cast<Number>(std::min<std::uint64_t>(distance_between(low, high), scale));
    low = std::clamp(plan_.least, low, top);
    const Number first = rng_.between(low, top);
    return std::max(first, rng_.percent(40) ? rng_.between(low, top) : low);
  }

  bool build_cells(const std::vector<Item>& siblings, const Item& item, Value& value) {
    Number columns = item.sizes.empty() ? 1 : size_of(item.sizes.back());
    if (item.longest) {
      const Number shortest = std::max<Number>(1, columns);
      if (size_of(*item.longest) < shortest) return fail(item, "has an empty range of lengths");
      columns = draw_size(item, shortest, within_sum_cap(item, shortest, size_of(*item.longest)));
    }
    const Number rows = item.sizes.size() == 2 ? size_of(item.sizes[0]) : 1;
    if (!spend(item, rows, columns)) return false;
    value.columns = static_cast<std::size_t>(columns);
    const auto count = static_cast<std::size_t>(rows * columns);
    const auto low = item.range ? evaluate(item.range->low, scope_) : 0;
    const auto high = item.range ? evaluate(item.range->high, scope_) : std::ssize(item.choices) - 1;
    if (!low || !high || (count > 0 && *low > *high)) return fail(item, "has an empty range");
    value.low = item.range ? *low : item.choices.front();
    value.high = item.range ? *high : item.choices.back();
    if (count == 0) return true;
    if (item.distinct && count - 1 > distance_between(*low, *high))
      return fail(item, "has too few values to be distinct");

    if (item.is_size && item.sizes.empty() && item.range) {
      value.cells = {draw_counted(siblings, item, *low, within_sum_cap(item, *low, *high))};
    } else {
      value.cells = draw_cells(item, count, *low, item.sizes.empty() ? within_sum_cap(item, *low, *high) : *high);
    }
    return true;
  }

  Number draw_counted(const std::vector<Item>& siblings, const Item& item, Number low, Number high) {
    const Item* graph = graph_counted_by(siblings, item.id);
    if (graph == nullptr) return draw_size(item, low, high);
    const auto [fewest, most] = edge_count_range(*graph, vertex_count(*graph));
    return std::max(low, fewest) > std::min(high, most) ? low
                                                        : draw_size(item, std::max(low, fewest), std::min(high, most));
  }

  std::vector<Number> draw_cells(const Item& item, std::size_t count, Number low, Number high) {
    std::vector<Number> cells(count);
    if (item.distinct) {
      cells = distinct_numbers(count, flavours_[item.id], low, high, rng_);
    } else {
      // Single values inside a repeat would be all alike under these.
      const bool is_alike = flavours_[item.id] == Flavour::few_values || flavours_[item.id] == Flavour::mostly_one;
      NumberDrawer drawer(count == 1 && is_alike ? Flavour::uniform : flavours_[item.id], low, high, rng_);
      for (Number& cell : cells) cell = drawer.draw();
    }
    if (!item.range) {
      for (Number& cell : cells) cell = item.choices[static_cast<std::size_t>(cell)];
    }
    if (item.sorted || (count > 2 && rng_.percent(10))) std::ranges::sort(cells);
    if (!item.sorted && count > 2 && rng_.percent(50)) std::ranges::reverse(cells);
    return cells;
  }

  Number vertex_count(const Item& graph) {
    const auto low = evaluate(graph.vertices.low, scope_);
    const auto high = evaluate(graph.vertices.high, scope_);
    return low && high && *low <= *high && distance_between(*low, *high) >> 62 == 0 ? *high - *low + 1 : 0;
  }

  bool build_edges(const Item& item, Value& value) {
    value.columns = item.range ? 3 : 2;
    const Number count = size_of(item.sizes[0]);
    if (!spend(item, count, static_cast<Number>(value.columns))) return false;
    const auto edges = make_edges(item, vertex_count(item), static_cast<std::size_t>(count), rng_);
    if (!edges) return fail(item, "has a count of edges that no such graph has");
    value.low = size_of(item.vertices.low);
    value.high = size_of(item.vertices.high);
    const auto low = item.range ? evaluate(item.range->low, scope_) : 0;
    const auto high = item.range ? evaluate(item.range->high, scope_) : 0;
    if (!low || !high || *low > *high) return fail(item, "has an empty range of weights");
    NumberDrawer weights(flavours_[item.id], *low, *high, rng_);
    for (const auto& [from, to] : *edges) {
      value.cells.insert(value.cells.end(), {value.low + from, value.low + to});
      if (item.range) value.cells.push_back(weights.draw());
    }
    return true;
  }

  [[nodiscard]] bool holds(const Item& require) const { return evaluate(require.condition, scope_).value_or(0) != 0; }

  // An equation about the item just built is met by changing that item. The finished input is validated anyway.
  bool meet(const Item& require, const Item& newest, Value& value) {
    if (holds(require)) return true;
    const Expression& condition = require.condition;
    for (std::size_t side = 0; side < 2 && condition.kind == Expression::Kind::operation && condition.text == "==";
         ++side) {
      const Expression& target = condition.operands[side];
      const auto wanted = evaluate(condition.operands[1 - side], scope_);
      if (!wanted || !target.mentions(newest.id)) continue;
      if (target.kind == Expression::Kind::name && target.item == newest.id && target.path.empty()) {
        const auto index = cell_index(target, scope_);
        if (index && allows(newest, value, *wanted)) value.cells[*index] = *wanted;
      } else if (target.kind == Expression::Kind::operation && target.text == "count" &&
                 target.operands[0].item == newest.id) {
        const Number counted = size_of(target.operands[1]);
        if (allows(newest, value, counted)) set_count(value, counted, *wanted);
      }
      if (holds(require)) return true;
    }
    return fail(require, "is met by no input that was tried");
  }

  void set_count(Value& value, Number counted, Number wanted) {
    // Others are taken from cells that are plentiful, so that counts set earlier mostly stand.
    std::map<Number, Number> counts;
    for (const Number cell : value.cells) ++counts[cell];
    Number missing = wanted - counts[counted];
    counts.erase(counted);
    const Number other =
        counts.empty() ? (value.low != counted ? value.low : value.high)
                       : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    std::vector<Number*> cells;
    for (Number& cell : value.cells) cells.push_back(&cell);
    rng_.shuffle(cells);
    for (Number* cell : cells) {
      if (missing > 0 && *cell == other) *cell = counted, --missing;
      if (missing < 0 && *cell == counted) *cell = other, ++missing;
    }
  }

  Plan plan_;
  Rng& rng_;
  Scope scope_;
  std::vector<Flavour> flavours_;
  std::map<std::size_t, Number> sum_left_;
  std::map<std::size_t, Number> rounds_after_;
  Number cells_ = 0;
};

// A plan may ask for the impossible, such as the largest n and m together. Later tries ask for less, or for more.
void relax(Plan& plan, int tries, Rng& rng) {
  if (tries >= 3) plan.flavour.reset();
  if (tries >= 8) plan.least = 0;
  if (tries % 4 == 0 && !plan.largest.empty())
    plan.largest.erase(plan.largest.begin() + rng.below(std::ssize(plan.largest)));
  if (tries >= 8 && plan.largest.empty()) plan.scale = Number{1} << rng.below(std::min(2 + tries / 16, 12));
}

}  // namespace

Block build_input(const Description& description, const Plan& plan, std::uint64_t seed) {
  Rng rng(seed);
  Plan relaxed = plan;
  DeadEnd furthest;
  std::size_t work = 0;
  for (int tries = 1; tries <= kMostTries && work < kMostWork; relax(relaxed, tries++, rng)) {
    Builder builder(description, relaxed, rng);
    Block block;
    const bool is_built = builder.build(description.items, block);
    if (is_built && is_legal_input(description, block)) return block;
    work += builder.work;
    if (!is_built && (furthest.item == nullptr || builder.dead_end.item->id > furthest.item->id))
      furthest = builder.dead_end;
  }
  if (furthest.item == nullptr) furthest = {&description.items.back(), "is met by no input that was tried"};
  throw DescriptionError(furthest.item->at, "`" + furthest.item->name + "` " + furthest.why);
}

}  // namespace rulefuzz::described
