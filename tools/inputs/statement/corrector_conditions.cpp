// The part of the corrector that takes what no range can say, as a `require`.
#include <fmt/core.h>

#include "tools/inputs/statement/corrector.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;
using guess::Step;

std::string for_each_cell(const std::string& condition, const std::set<std::string>& lists) {
  if (lists.empty()) return condition;
  std::string of_one;
  for (const std::string_view part : guess::names_and_marks_in(condition))
    of_one += std::string(part) + (lists.contains(std::string(part)) ? "[i]" : "");
  return fmt::format("all({} for i in 0..len({})-1)", of_one, *lists.begin());
}

}  // namespace

bool Corrector::require(const std::string& condition, const std::vector<std::string>& items, bool is_over_rounds) {
  stated_.insert(condition);
  if (std::ranges::count(form.steps, condition, &Step::condition) > 0) return true;
  std::size_t place = 0;
  for (const std::string& item : items) place = std::max(place, step_of(item));
  std::size_t depth = form.steps[place].depth;
  if (is_over_rounds) {
    const Step* const repeat = repeat_that_holds(place);
    depth = repeat != nullptr ? repeat->depth : 0;
  }
  for (++place; place < form.steps.size() && form.steps[place].depth > depth;) ++place;
  const Corrector before = *this;
  const bool fits = attempt([&] {
    form.steps.insert(form.steps.begin() + static_cast<std::ptrdiff_t>(place),
                      {.kind = Step::Kind::condition, .depth = depth, .condition = condition});
  });
  if (fits && !form.can_be_drawn()) return *this = before, false;
  return fits;
}

bool Corrector::presume(const std::string& condition, const std::vector<std::string>& items,
                        std::size_t samples_to_be_firm, bool is_over_rounds) {
  if (!require(condition, items, is_over_rounds)) return false;
  if (samples_->size() >= samples_to_be_firm) firm_.insert(condition);
  return true;
}

bool Corrector::take_as_a_condition_at(const Relation& relation, std::size_t step) {
  constexpr std::array kSigns{"<=", "<", "==", "!="};
  const std::optional<std::string> left = text_of(relation.left, step);
  const std::optional<std::string> right = text_of(relation.right, step);
  if (!left || !right || left == right) return left && right && relation.kind != Relation::Kind::less;
  std::vector<std::string> items;
  std::set<std::string> lists;
  bool is_over_rounds = relation.left.text.starts_with("sum(");
  for (const Term* term : {&relation.left, &relation.right}) {
    for (const std::string& subject : term->subjects) {
      const Target target = target_of(subject, step).value();
      items.push_back(target.item);
      const Item& item = item_named(target.item);
      if (item.kind == Item::Kind::earlier && relation.kind < Relation::Kind::equal) return false;
      if (item.kind == Item::Kind::number && item.sizes.size() == 1 && !target.is_a_sum && !target.is_a_length)
        lists.insert(item.name);
      is_over_rounds = is_over_rounds || (target.is_a_sum && !item.is_a_list());
    }
  }
  // Indices are not read, so a_{i+1} - a_i would be a_i - a_i.
  if (std::ranges::any_of(lists, [&](const std::string& list) { return std::ranges::count(items, list) > 1; }))
    return false;
  if (relation.kind == Relation::Kind::unequal && relation.right.value && *left == items.front() &&
      item_named(*left).is_a_list())
    return require(fmt::format("count({}, {}) == 0", *left, *right), items, false);
  const std::string condition =
      fmt::format("{} {} {}", *left, kSigns.at(static_cast<std::size_t>(relation.kind)), *right);
  // An order of two lists is said with a range, later.
  const bool is_an_order =
      relation.kind < Relation::Kind::equal && relation.left.is_a_subject() && relation.right.is_a_subject();
  return require(is_an_order ? condition : for_each_cell(condition, lists), items, is_over_rounds);
}

// As in a_i != i. The list counts from its lowest value.
bool Corrector::take_unequal_to_its_index(const Term& list) {
  const std::optional<Target> target = list.is_a_subject() ? target_of(list.subjects.front(), 0) : std::nullopt;
  if (!target) return false;
  const Item item = item_named(target->item);
  const bool is_from_zero = item.range.low.number == "0" || item.first == 0;
  if (is_a_column(item.name)) {
    Corrector counted = *this;
    counted.number_the_rounds_of(item.name);
    if (!counted.require(item.name + (is_from_zero ? " != i-1" : " != i"), {item.name}, false)) return false;
    *this = counted;
    return true;
  }
  return item.sizes.size() == 1 && require(fmt::format("all({0}[i] != i{1} for i in 0..{2}-1)", item.name,
                                                       is_from_zero ? "" : "+1", item.sizes.front()),
                                           {item.name}, false);
}

// The indices are not read, but a_ij = a_ji and a_ii = 0 are all that is ever said so.
bool Corrector::take_of_a_matrix(const Relation& equation) {
  const std::optional<Target> target =
      equation.left.is_a_subject() ? target_of(equation.left.subjects.front(), 0) : std::nullopt;
  const Item matrix = target ? item_named(target->item) : Item{};
  if (matrix.sizes.size() != 2 || matrix.sizes[0] != matrix.sizes[1]) return false;
  if (equation.right.value)
    return require(guess::diagonal_of(matrix.name, matrix.sizes[0], equation.right.text), {matrix.name}, false);
  return equation.right.subjects == equation.left.subjects &&
         require(guess::symmetry_of(matrix.name, matrix.sizes[0]), {matrix.name}, false);
}

// Once for each line that gives its first name.
bool Corrector::take_as_a_condition(const Relation& relation) {
  const Term& named = relation.left.subjects.empty() ? relation.right : relation.left;
  bool has_any = false;
  for (const Target& target : targets_of(named.subjects.front()))
    has_any |= take_as_a_condition_at(relation, step_of(target.item));
  return has_any;
}

// As in a_1 < a_2, or a_i != a_j. The indices are not read, so the samples say which way an order runs.
bool Corrector::take_within_a_list(const Relation& relation) {
  const std::vector<std::string>& list = relation.left.subjects;
  const std::vector<Target> few = targets_of(list.front());
  if (few.size() > 1 && relation.kind != Relation::Kind::unequal &&
      step_of(few.front().item) == step_of(few.back().item)) {
    std::vector<std::string> names;
    std::ranges::transform(few, std::back_inserter(names), &Target::item);
    return require(joined(names, relation.kind == Relation::Kind::less ? " < " : " <= "), names, false);
  }
  const auto holds = [&](Promise::Kind kind) { return take({kind, list}, false); };
  const bool is_distinct = relation.kind == Relation::Kind::at_most || holds(Promise::Kind::distinct);
  if (!is_distinct && relation.kind == Relation::Kind::unequal && few.size() == 1)
    return require(fmt::format("all({0}[i] != {0}[i-1] for i in 1..len({0})-1)", few[0].item), {few[0].item}, false);
  return (relation.kind == Relation::Kind::unequal || holds(Promise::Kind::sorted) ||
          holds(Promise::Kind::descending)) &&
         is_distinct;
}

}  // namespace rulefuzz::statement
