#include "generators/language/mending.hpp"

#include <limits>
#include <numeric>
#include <unordered_map>

#include "generators/language/parents.hpp"

namespace rulefuzz::language {
namespace {

using Tally = std::unordered_map<Number, Wide>;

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

  [[nodiscard]] bool is_the_item(const Expression& list) const {
    return list.op == Op::whole && list.name.column == name_.column;
  }

  [[nodiscard]] bool is_over_item(Op op, const Expression& call) const {
    const auto is_it = [this](const Expression& list) { return is_the_item(list); };
    return call.op == op && std::any_of(call.operands.begin(), call.operands.end(), is_it);
  }

  // How often each value comes in the call's other lists.
  [[nodiscard]] Tally tally_of_others(const Expression& call, const View& view) const {
    Tally tally;
    for (const Expression& list : call.operands) {
      if (is_the_item(list)) continue;
      for (const Wide value : scope_.values_of(list, view)) ++tally[static_cast<Number>(value)];
    }
    return tally;
  }

  [[nodiscard]] bool has_options(std::size_t place) const {
    return !medium_.fields[tape_[place].label].options.empty();
  }
  [[nodiscard]] Number key_at(std::size_t place) const { return static_cast<Number>(scope_.value_at(place)); }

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

  static std::vector<std::size_t> places_of(const Scope::Entries& entries) {
    std::vector<std::size_t> places;
    for (const Entry& entry : entries) {
      for (std::size_t cell = 0; cell < entry.count && !entry.computed; ++cell) places.push_back(entry.first + cell);
    }
    return places;
  }

  [[nodiscard]] std::vector<std::size_t> all_places() const { return places_of(entries_); }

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
    } else if (const Expression* kinds = side_with(Op::kinds, condition)) {
      const Wide missing = shortfall(condition, *kinds, view);
      missing > 0 ? add_kinds(missing) : drop_kinds(-missing);
    } else if (const Expression* frequency = side_with(Op::frequency, condition)) {
      const Wide most = scope_.evaluate(*frequency, view).value_or(0) + shortfall(condition, *frequency, view);
      limit_frequency(all_places(), most, tally_of_others(*frequency, view));
    } else if (is_over_item(Op::anagram, condition)) {
      rearrange(tally_of_others(condition, view));
    } else if (condition.op == Op::apart) {
      part_intervals(condition, view);
    } else if (condition.op == Op::sorted && name_.dimensions == 1) {
      sort(std::less<Wide>());
      if (!scope_.holds(condition, view)) sort(std::greater<Wide>());
    } else if (condition.op == Op::distinct && is_the_item(condition.operands[0]) && name_.dimensions == 1) {
      limit_frequency(all_places(), 1);
    } else if (condition.op == Op::distinct && condition.operands[0].op == Op::each) {
      limit_frequency(places_in_each(condition.operands[0], view), 1);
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
  void limit_frequency(const std::vector<std::size_t>& places, Wide most, Tally taken = {}) {
    taken.reserve(taken.size() + places.size());
    Number highest = std::numeric_limits<Number>::min();
    std::optional<Number> lowest_free;
    for (const std::size_t place : places) {
      const auto is_free = [&] { return taken[key_at(place)] < most; };
      if (!is_free() && (lowest_free || !try_values(place, {static_cast<Wide>(highest) + 1}, is_free))) {
        set(place, lowest_free.value_or(tape_[place].low));
        while (!is_free() && tape_[place].value < tape_[place].high) ++tape_[place].value;
        if (!is_free()) return;
        lowest_free = tape_[place].value;
      }
      ++taken[key_at(place)];
      highest = std::max(highest, tape_[place].value);
    }
  }

  // So many cells give up a value that another has too.
  void add_kinds(Wide missing) {
    Tally kept;
    std::vector<std::size_t> changed;
    for (const std::size_t place : free_places()) {
      if (kept[key_at(place)]++ > 0 && missing-- > 0) changed.push_back(place);
    }
    limit_frequency(changed, 1, std::move(kept));
  }

  // The cells of the dropped kinds go to the rarest of the others.
  void drop_kinds(Wide surplus) {
    std::map<Number, std::vector<std::size_t>> places_by_choice;
    for (const std::size_t place : all_places()) places_by_choice[tape_[place].value].push_back(place);
    std::vector<std::size_t> changed;
    for (; surplus > 0 && places_by_choice.size() > 1; --surplus) {
      const auto highest = places_by_choice.extract(std::prev(places_by_choice.end()));
      changed.insert(changed.end(), highest.mapped().begin(), highest.mapped().end());
    }
    std::set<std::pair<std::size_t, Number>> by_rarity;
    for (const auto& [choice, places] : places_by_choice) by_rarity.emplace(places.size(), choice);
    for (const std::size_t place : changed) {
      const auto [times, choice] = by_rarity.extract(by_rarity.begin()).value();
      set(place, choice);
      by_rarity.emplace(times + 1, choice);
    }
  }

  // A cell keeps its value if the other list has one to spare.
  void rearrange(Tally wanted) {
    std::vector<std::size_t> changed;
    for (const std::size_t place : free_places()) {
      if (wanted[key_at(place)]-- <= 0) changed.push_back(place);
    }
    for (const auto& entry : std::map(wanted.begin(), wanted.end())) {
      for (Wide left = entry.second; left > 0 && !changed.empty(); --left, changed.pop_back())
        try_values(changed.back(), {entry.first}, [&] { return key_at(changed.back()) == entry.first; });
    }
  }

  // The range of a last end rests on its first, so they are not clamped. The run that follows any mending checks them.
  void part_intervals(const Expression& call, const View& view) {
    const Name* const opening = call.operands[0].latest_name();
    if (opening == nullptr) return;
    const std::vector<std::size_t> firsts = places_of(scope_.entries_of(*opening, view));
    const std::vector<std::size_t> lasts = all_places();
    if (firsts.size() != lasts.size() || has_options(firsts.front()) || has_options(lasts.front())) return;
    std::vector<Interval> intervals(firsts.size());
    for (std::size_t at = 0; at < firsts.size(); ++at)
      intervals[at] = {tape_[firsts[at]].value, tape_[lasts[at]].value};
    move_apart(intervals, {tape_[firsts.front()].low, tape_[lasts.front()].high});
    for (std::size_t at = 0; at < firsts.size(); ++at) {
      tape_[firsts[at]].value = static_cast<Number>(intervals[at].first);
      tape_[lasts[at]].value = static_cast<Number>(intervals[at].last);
    }
    medium_.is_mended = true;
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
