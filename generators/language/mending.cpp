#include "generators/language/mending.hpp"

#include <limits>
#include <numeric>
#include <unordered_set>

#include "generators/language/parents.hpp"

namespace rulefuzz::language {
namespace {

class Mender {
 public:
  Mender(Medium& medium, const Name& name, Scope::Entries entries)
      : medium_(medium),
        scope_(medium.scope),
        upheld_(medium.upheld),
        tape_(medium.choices.tape.choices),
        rng_(medium.choices.rng()),
        name_(name),
        entries_(entries) {}

  bool meet(const Expression& condition, const View& view) {
    if (condition.op == Op::both) return meet(condition.operands[0], view) && meet(condition.operands[1], view);
    if (condition.op == Op::all && condition.operands[0].op == Op::each)
      return scope_.for_each_view(condition.operands[0], view,
                                  [this](const Expression& inner, const View& there) { return meet(inner, there); });
    std::vector<std::size_t> places;
    add_places(condition, view, places);
    const bool holds = scope_.holds(condition, view) || meet_by_all_cells(condition, view) ||
                       meet_by_one_cell(condition, view, places);
    if (condition.op == Op::equal) upheld_.pinned.insert(places.begin(), places.end());
    if (const Expression* count = side_with(Op::count, condition))
      upheld_.counted[counted_value(*count, view)] |= !is_only_a_least(*count, condition);
    return holds;
  }

 private:
  void add_places(const Expression& expression, const View& view, std::vector<std::size_t>& places) const {
    if (expression.op == Op::cell && expression.name.column == name_.column) {
      if (const std::optional<std::size_t> place = scope_.place_of(expression, view)) places.push_back(*place);
    }
    for (const Expression& operand : expression.operands) add_places(operand, view, places);
  }

  [[nodiscard]] bool is_over_item(Op op, const Expression& call) const {
    return call.op == op && call.operands[0].op == Op::whole && call.operands[0].name.column == name_.column;
  }

  [[nodiscard]] const Expression* side_with(Op op, const Expression& condition) const {
    if (!condition.is_comparison()) return nullptr;
    const auto side = std::find_if(condition.operands.begin(), condition.operands.end(),
                                   [&](const Expression& call) { return is_over_item(op, call); });
    return side != condition.operands.end() ? &*side : nullptr;
  }

  static bool is_only_a_least(const Expression& side, const Expression& comparison) {
    const Op op = comparison.op;
    return &side == comparison.operands.data() ? op == Op::greater || op == Op::at_least
                                               : op == Op::less || op == Op::at_most;
  }

  [[nodiscard]] Wide counted_value(const Expression& count, const View& view) const {
    return scope_.evaluate(count.operands[1], view).value_or(0) * name_.unit / count.operands[1].unit;
  }

  void set(std::size_t place, Wide value) {
    tape_[place].value = static_cast<Number>(std::clamp<Wide>(value, tape_[place].low, tape_[place].high));
    medium_.is_mended = true;
  }

  [[nodiscard]] std::vector<std::size_t> all_places() const {
    std::vector<std::size_t> places;
    for (const Entry& entry : entries_) {
      for (std::size_t cell = 0; cell < entry.count; ++cell) places.push_back(entry.first + cell);
    }
    return places;
  }

  [[nodiscard]] std::vector<std::size_t> places_in_each(const Expression& each, const View& view) const {
    std::vector<std::size_t> places;
    scope_.for_each_view(each, view, [&](const Expression& inner, const View& there) {
      add_places(inner, there, places);
      return true;
    });
    return places;
  }

  std::vector<std::size_t> free_places() {
    std::vector<std::size_t> places = all_places();
    places.erase(std::remove_if(places.begin(), places.end(),
                                [&](std::size_t place) { return upheld_.pinned.count(place) > 0; }),
                 places.end());
    rng_.shuffle(places);
    return places;
  }

  // How far `side` is from the nearest value that would meet the comparison.
  [[nodiscard]] Wide shortfall(const Expression& condition, const Expression& side, const View& view) const {
    const bool is_left = &side == condition.operands.data();
    const Wide other = scope_.evaluate(condition.operands[is_left ? 1 : 0], view).value_or(0);
    Wide goal = other;
    for (const Wide near : {other + 1, other - 1, other}) {
      if (apply(condition, condition.op, is_left ? near : other, is_left ? other : near) != 0) goal = near;
    }
    return goal - scope_.evaluate(side, view).value_or(0);
  }

  bool meet_by_all_cells(const Expression& condition, const View& view) {
    if (const Expression* count = side_with(Op::count, condition)) {
      change_count(counted_value(*count, view), shortfall(condition, *count, view));
    } else if (const Expression* sum = side_with(Op::sum, condition)) {
      change_sum(shortfall(condition, *sum, view));
    } else if (condition.op == Op::sorted && name_.dimensions == 1) {
      sort(std::less<Wide>());
      if (!scope_.holds(condition, view)) sort(std::greater<Wide>());
    } else if (is_over_item(Op::distinct, condition) && name_.dimensions == 1) {
      make_distinct(all_places());
    } else if (condition.op == Op::distinct && condition.operands[0].op == Op::each) {
      make_distinct(places_in_each(condition.operands[0], view));
    } else if (is_over_item(Op::balanced, condition)) {
      balance();
    } else if (is_over_item(Op::acyclic, condition)) {
      break_cycles(condition, view);
    } else {
      return false;
    }
    return scope_.holds(condition, view);
  }

  void sort(const std::function<bool(Wide, Wide)>& comes_first) {
    const std::vector<std::size_t> places = all_places();
    std::vector<Number> values(places.size());
    std::transform(places.begin(), places.end(), values.begin(), [&](std::size_t place) { return tape_[place].value; });
    const Field& field = medium_.fields[tape_[places.front()].label];
    std::sort(values.begin(), values.end(),
              [&](Number a, Number b) { return comes_first(field.value_of(a), field.value_of(b)); });
    for (std::size_t i = 0; i < places.size(); ++i) set(places[i], values[i]);
  }

  // Cells that an earlier condition has counted stay as they are, and none are made that one has capped.
  void change_count(Wide counted, Wide missing) {
    const auto is_capped = [this](Wide value) { return upheld_.counted.count(value) > 0 && upheld_.counted.at(value); };
    for (const std::size_t place : free_places()) {
      if (missing == 0) return;
      if (missing > 0 ? upheld_.counted.count(scope_.value_at(place)) > 0 || scope_.value_at(place) == counted
                      : scope_.value_at(place) != counted)
        continue;
      const auto fits = [&] {
        return missing > 0 ? scope_.value_at(place) == counted
                           : scope_.value_at(place) != counted && !is_capped(scope_.value_at(place));
      };
      if (try_values(place, {counted}, fits)) missing += missing > 0 ? -1 : 1;
    }
  }

  // Evenly at first, and then by whichever cells have room.
  void change_sum(Wide missing) {
    const std::vector<std::size_t> places = free_places();
    for (const bool is_even : {true, false}) {
      for (std::size_t i = 0; i < places.size(); ++i) {
        const Wide before = scope_.value_at(places[i]);
        set(places[i], tape_[places[i]].value + missing / static_cast<Wide>(is_even ? places.size() - i : 1));
        missing -= scope_.value_at(places[i]) - before;
      }
    }
  }

  // Once a few tries find no free value, most are taken. From then on the lowest free one is found by counting up.
  void make_distinct(const std::vector<std::size_t>& places) {
    std::unordered_set<Number> seen(places.size());
    Number highest = std::numeric_limits<Number>::min();
    std::optional<Number> lowest_free;
    for (const std::size_t place : places) {
      const auto is_new = [&] { return seen.insert(tape_[place].value).second; };
      if (!is_new() && (lowest_free || !try_values(place, {static_cast<Wide>(highest) + 1}, is_new))) {
        lowest_free = lowest_free.value_or(tape_[place].low);
        while (*lowest_free < tape_[place].high && seen.count(*lowest_free) > 0) ++*lowest_free;
        set(place, *lowest_free);
        if (!is_new()) return;
      }
      highest = std::max(highest, tape_[place].value);
    }
  }

  // A bracket stays as it is unless it closes nothing, closes another kind, or could not be closed in time.
  void balance() {
    const auto bracket_at = [&](std::size_t place) { return bracket_of(scope_.value_at(place)); };
    std::vector<std::size_t> places;
    for (const std::size_t place : all_places()) {
      if (bracket_at(place) < kBrackets.size()) places.push_back(place);
    }
    if (places.size() % 2 == 1) {
      if (!try_values(places.back(), {}, [&] { return bracket_at(places.back()) == kBrackets.size(); })) return;
      places.pop_back();
    }
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < places.size(); ++at) {
      const std::size_t own = bracket_at(places[at]);
      const bool opens = open.empty() || (own % 2 == 0 && open.size() < places.size() - at);
      const std::size_t wanted = opens ? own - own % 2 : open.back() + 1;
      opens ? open.push_back(wanted) : open.pop_back();
      if (own != wanted) try_values(places[at], {}, [&] { return bracket_at(places[at]) == wanted; });
    }
  }

  void break_cycles(const Expression& call, const View& view) {
    const std::vector<std::size_t> places = all_places();
    const Wide first = scope_.evaluate(call.operands[1], view).value_or(0);
    for (const auto& [cell, parent] : grafts_for_cycles(scope_.values_of(call.operands[0], view), first))
      set(places.at(cell), parent);
  }

  bool meet_by_one_cell(const Expression& condition, const View& view, std::vector<std::size_t> places) {
    std::sort(places.rbegin(), places.rend());
    if (places.empty()) places = free_places();
    places.resize(std::min<std::size_t>(places.size(), 2));
    std::vector<Wide> hints;
    for (std::size_t side = 0; condition.is_comparison() && side < 2; ++side) {
      const std::optional<Wide> value = scope_.evaluate(condition.operands[side], view);
      if (!value || *value != static_cast<Number>(*value)) continue;
      const Wide bound = *value * name_.unit / condition.operands[side].unit;
      // Always at the bound would be dull.
      const std::optional<choices::Mix>& mix = medium_.choices.script().mix;
      const Wide reach = mix ? rng_.between<Number>(0, mix->scale) : 0;
      hints.insert(hints.end(), {bound + reach, bound - reach, bound, bound + 1, bound - 1});
    }
    return std::any_of(places.begin(), places.end(), [&](std::size_t place) {
      const Number before = tape_[place].value;
      std::vector<Wide> values = multiples_near(before, condition, view);
      values.insert(values.end(), hints.begin(), hints.end());
      if (upheld_.pinned.count(place) > 0 || !try_values(place, values, [&] { return scope_.holds(condition, view); }))
        return false;
      if (condition.op == Op::equal && places.size() == 1) keep_distinct(place, before);
      return true;
    });
  }

  // For `x % m == r`, the nearest values with that remainder. None for any other condition.
  [[nodiscard]] std::vector<Wide> multiples_near(Wide value, const Expression& condition, const View& view) const {
    if (condition.op != Op::equal || condition.operands[0].op != Op::remainder) return {};
    const Wide below = value + shortfall(condition, condition.operands[0], view);
    const Wide step = scope_.evaluate(condition.operands[0].operands[1], view).value_or(0);
    return {below, below + step, below - step};
  }

  // A cell that is fixed, as the first of a permutation may be, changes places with the one that held its value.
  void keep_distinct(std::size_t place, Number before) {
    if (!upheld_.is_distinct || name_.dimensions != 1) return;
    for (const std::size_t other : all_places()) {
      if (other != place && tape_[other].value == tape_[place].value) return set(other, before);
    }
  }

  // Leaves the cell as it was if no value fits.
  template <class Fits>
  bool try_values(std::size_t place, std::vector<Wide> values, const Fits& fits) {
    const Choice before = tape_[place];
    const std::size_t options = medium_.fields[before.label].options.size();
    if (options > 0) {
      values.resize(options);
      std::iota(values.begin(), values.end(), 0);
      const std::optional<choices::Mix>& mix = medium_.choices.script().mix;
      if (mix && mix->flavour != choices::Flavour::lowest) rng_.shuffle(values);
    } else {
      values.insert(values.end(), {Wide{before.value} + 1, Wide{before.value} - 1});
      for (Wide gap = Wide{before.value} - before.simplest(); gap != 0;)
        values.push_back(before.simplest() + (gap /= 2));
      for (int i = 0; i < 12 && before.role != Role::size; ++i) values.push_back(rng_.between(before.low, before.high));
    }
    for (const Wide value : values) {
      if (value < before.low || value > before.high) continue;
      set(place, value);
      if (fits()) return true;
    }
    tape_[place] = before;
    return false;
  }

  Medium& medium_;
  const Scope& scope_;
  Upheld& upheld_;
  std::vector<Choice>& tape_;
  Rng& rng_;
  const Name& name_;
  const Scope::Entries entries_;
};

// The newest item may change, and so may a value that each round of the newest repeat has, unless it is a size.
bool may_change(const Name& name, const Scope::Entries& entries, const std::vector<Choice>& tape) {
  if (entries.first == entries.last || entries.first->computed || entries.first->count == 0) return false;
  if (name.repeats.empty()) return entries.first->first + entries.first->count == tape.size();
  return name.dimensions == 0 && tape[entries.first->first].role == Role::number;
}

}  // namespace

bool mend(const Expression& condition, Medium& medium) {
  const Name* name = condition.latest_name();
  const Scope::Entries entries = name != nullptr ? medium.scope.entries_of(*name, {}) : Scope::Entries{};
  return name != nullptr && may_change(*name, entries, medium.choices.tape.choices)
             ? Mender(medium, *name, entries).meet(condition, {})
             : medium.scope.holds(condition);
}

}  // namespace rulefuzz::language
