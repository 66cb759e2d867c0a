#include "generators/language/mending.hpp"

#include "generators/language/cells.hpp"
#include "generators/language/parents.hpp"

namespace rulefuzz::language {
namespace {

class Mender {
 public:
  Mender(Medium& medium, const Name& name, Scope::Entries entries)
      : medium_(medium), scope_(medium.scope), upheld_(medium.upheld), name_(name), cells_(medium, name, entries) {}

  bool uphold(const Expression& condition) {
    const bool holds = meet(condition, {});
    if (is_one_value()) upheld_.conditions.push_back(&condition);
    return holds;
  }

 private:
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
  [[nodiscard]] Cells::Tally tally_of_others(const Expression& call, const View& view) const {
    Cells::Tally tally;
    for (const Expression& list : call.operands) {
      if (is_the_item(list)) continue;
      for (const Wide value : scope_.values_of(list, view)) ++tally[static_cast<Number>(value)];
    }
    return tally;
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

  [[nodiscard]] std::vector<std::size_t> places_in_each(const Expression& each, const View& view) const {
    std::vector<std::size_t> places;
    scope_.for_each_view(each, view, [&](const Expression& inner, const View& there) {
      add_places(inner, there, places);
      return true;
    });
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
      cells_.change_count(counted_value(*count, view), shortfall(condition, *count, view));
    } else if (const Expression* sum = side_with(Op::sum, condition)) {
      cells_.change_sum(shortfall(condition, *sum, view));
    } else if (const Expression* kinds = side_with(Op::kinds, condition)) {
      const Wide missing = shortfall(condition, *kinds, view);
      missing > 0 ? cells_.add_kinds(missing) : cells_.drop_kinds(-missing);
    } else if (const Expression* frequency = side_with(Op::frequency, condition)) {
      const Wide most = scope_.evaluate(*frequency, view).value_or(0) + shortfall(condition, *frequency, view);
      cells_.limit_frequency(cells_.all_places(), most, tally_of_others(*frequency, view));
    } else if (is_over_item(Op::anagram, condition)) {
      cells_.rearrange(tally_of_others(condition, view));
    } else if (condition.op == Op::apart && condition.operands[0].latest_name() != nullptr) {
      cells_.part_intervals(scope_.entries_of(*condition.operands[0].latest_name(), view));
    } else if (condition.op == Op::sorted && name_.dimensions == 1) {
      cells_.sort(std::less<Wide>());
      if (!scope_.holds(condition, view)) cells_.sort(std::greater<Wide>());
    } else if (condition.op == Op::distinct && is_the_item(condition.operands[0]) && name_.dimensions == 1) {
      cells_.limit_frequency(cells_.all_places(), 1);
    } else if (condition.op == Op::distinct && condition.operands[0].op == Op::each) {
      cells_.limit_frequency(places_in_each(condition.operands[0], view), 1);
    } else if (is_over_item(Op::balanced, condition)) {
      cells_.balance();
    } else if (is_over_item(Op::acyclic, condition)) {
      break_cycles(condition, view);
    } else {
      return false;
    }
    return scope_.holds(condition, view);
  }

  void break_cycles(const Expression& call, const View& view) {
    const std::vector<std::size_t> places = cells_.all_places();
    const Wide first = scope_.evaluate(call.operands[1], view).value_or(0);
    for (const auto& [cell, parent] : grafts_for_cycles(scope_.values_of(call.operands[0], view), first))
      cells_.set(places.at(cell), parent);
  }

  bool meet_by_one_cell(const Expression& condition, const View& view, std::vector<std::size_t> places) {
    std::sort(places.rbegin(), places.rend());
    if (places.empty()) places = cells_.free_places();
    places.resize(std::min<std::size_t>(places.size(), 2));
    std::vector<Wide> hints;
    for (std::size_t side = 0; condition.is_comparison() && side < 2; ++side) {
      const std::optional<Wide> value = scope_.evaluate(condition.operands[side], view);
      if (!value || *value != static_cast<Number>(*value)) continue;
      const Wide bound = *value * name_.unit / condition.operands[side].unit;
      // Always at the bound would be dull.
      const std::optional<choices::Mix>& mix = medium_.choices.script().mix;
      const Wide reach = mix ? medium_.choices.rng().between<Number>(0, mix->scale) : 0;
      hints.insert(hints.end(), {bound + reach, bound - reach, bound, bound + 1, bound - 1});
    }
    const auto fits = [&] { return scope_.holds(condition, view) && keeps_earlier_conditions(); };
    return std::any_of(places.begin(), places.end(), [&](std::size_t place) {
      const Number before = medium_.choices.tape.choices[place].value;
      std::vector<Wide> values = multiples_near(before, condition, view);
      values.insert(values.end(), hints.begin(), hints.end());
      if (upheld_.pinned.count(place) > 0 || !cells_.try_values(place, values, fits)) return false;
      if (condition.op == Op::equal && places.size() == 1) cells_.keep_distinct(place, before);
      return true;
    });
  }

  [[nodiscard]] bool is_one_value() const { return name_.dimensions == 0 && name_.repeats.empty(); }

  // One that broke would show only when the choices are run again, and among many rounds some always would.
  [[nodiscard]] bool keeps_earlier_conditions() const {
    return !is_one_value() || std::all_of(upheld_.conditions.begin(), upheld_.conditions.end(),
                                          [this](const Expression* earlier) { return scope_.holds(*earlier); });
  }

  // For `x % m == r`, the nearest values with that remainder. None for any other condition.
  [[nodiscard]] std::vector<Wide> multiples_near(Wide value, const Expression& condition, const View& view) const {
    if (condition.op != Op::equal || condition.operands[0].op != Op::remainder) return {};
    const Wide below = value + shortfall(condition, condition.operands[0], view);
    const Wide step = scope_.evaluate(condition.operands[0].operands[1], view).value_or(0);
    return {below, below + step, below - step};
  }

  Medium& medium_;
  const Scope& scope_;
  Upheld& upheld_;
  const Name& name_;
  Cells cells_;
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
             ? Mender(medium, *name, entries).uphold(condition)
             : medium.scope.holds(condition);
}

}  // namespace rulefuzz::language
