#include "tools/inputs/statement/hinted_habits.hpp"

#include <fmt/core.h>

#include "tools/inputs/statement/cell_habits.hpp"
#include "tools/inputs/statement/counted_kinds.hpp"
#include "tools/inputs/statement/open_items.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::as_a_literal;
using guess::Item;
using Items = std::vector<Item>;

// As in "the first stop is at 0".
void try_ends(const Item& item, Corrector& corrector) {
  constexpr std::size_t kMostLetters = 4;
  std::vector<std::string> values;
  if (item.kind != Item::Kind::word && item.sizes.size() == 1) values = {"0", "1", "-1"};
  if (item.is_one_word() && item.letters.size() <= kMostLetters)
    std::ranges::transform(item.letters, std::back_inserter(values), as_a_literal);
  for (const std::string& place : {std::string("0"), "len(" + item.name + ")-1"}) {
    for (const std::string& value : values)
      corrector.presume(fmt::format("{}[{}] == {}", item.name, place, value), {item.name}, kIfOftenChance);
  }
}

// As in "there are at least M of them". The rarest kind of cell mostly has the highest number.
void try_counted_cells(const Item& grid, const Items& earlier, Corrector& corrector) {
  for (const Item& count : earlier) {
    const auto holds = [&](const std::string& cell, std::string_view sign) {
      return corrector.presume(fmt::format("{} {} count({}, {})", count.name, sign, grid.name, cell), {grid.name},
                               kIfSeldomChance);
    };
    const auto is_counted = [&](const std::string& cell) { return holds(cell, "=="); };
    if (count.is_one_number() && !count.is_a_count && std::ranges::none_of(cells_of(grid), is_counted))
      holds(cells_of(grid).back(), "<=");
  }
}

// As in "how many of those after it are smaller".
void try_counts_of_the_rest(const Item& list, Corrector& corrector) {
  if (list.sizes.size() == 1 && list.range.high.expression == list.sizes.front() + "-1" && list.seen.size() > 2 &&
      !list.has("permutation"))
    corrector.presume(fmt::format("all({0}[i] < {1}-i for i in 0..{1}-1)", list.name, list.sizes.front()), {list.name},
                      kIfSeldomChance);
}

// As in "there is always enough".
void try_a_sum(const Item& list, const Items& earlier, Corrector& corrector) {
  const std::size_t depth = corrector.form.steps[corrector.step_of(list.name)].depth;
  for (const Item& goal : earlier) {
    const bool is_a_column = !list.is_a_list() && corrector.form.steps[corrector.step_of(goal.name)].depth < depth;
    const bool is_of_amounts =
        list.kind == Item::Kind::number && list.range.high.expression.empty() && !list.is_a_count;
    const bool may_be_a_total = goal.is_one_number() && !goal.is_a_count &&
                                number_in<double>(goal.range.high.number) >= number_in<double>(list.range.high.number);
    if (is_of_amounts && may_be_a_total && (list.sizes.size() == 1 || is_a_column))
      corrector.require(fmt::format("{} <= sum({})", goal.name, list.name), {list.name}, is_a_column);
  }
}

// As in "supply equals demand", and as with percentages.
void try_an_exact_sum(const Item& list, const Items& earlier, Corrector& corrector) {
  const auto is_a_row = [](const Item& item) {
    return item.kind == Item::Kind::number && item.sizes.size() == 1 && item.seen.size() > 1 &&
           !item.has("permutation");
  };
  if (!is_a_row(list)) return;
  std::vector<std::string> totals{"100"};
  for (const Item& other : earlier) {
    if (is_a_row(other) && other.seen != list.seen) totals.push_back("sum(" + other.name + ")");
    if (other.is_one_number() && !other.is_a_count) totals.push_back(other.name);
  }
  for (const std::string& total : totals) {
    if (corrector.presume(fmt::format("sum({}) == {}", list.name, total), {list.name}, kIfOftenChance)) return;
  }
}

// As in "four counts whose sum is N-1".
void try_the_sum_of_a_line(const Items& line, const Items& earlier, Corrector& corrector) {
  if (line.size() < 3 || !std::ranges::all_of(line, &Item::is_one_number)) return;
  std::vector<std::string> names;
  std::ranges::transform(line, std::back_inserter(names), &Item::name);
  for (const Item& total : earlier) {
    for (const std::string_view rule : {"{} == {}", "{} == {}-1", "{} <= {}"}) {
      if (total.is_one_number() &&
          corrector.presume(fmt::format(fmt::runtime(rule), joined(names, "+"), total.name), names, kIfHintedAt))
        return;
    }
  }
}

// As the sizes of matrices in a product do, each row starts with the value that the row before ends with.
void try_a_chain(const Items& row, Corrector& corrector) {
  constexpr std::size_t kFewestValues = 3;
  if (row.size() != 2 || !std::ranges::all_of(row, &Item::is_one_number) || !corrector.is_a_column(row[0].name) ||
      corrector.is_once_a_test(row[0].name) || row[0].seen.size() < kFewestValues)
    return;
  corrector.require(fmt::format("all({1}[i] == {0}[i+1] for i in 0..len({0})-2)", row[0].name, row[1].name),
                    {row[1].name}, true);
}

// As in "at least one of them is a lamp".
void try_each_kind(const Item& column, Corrector& corrector) {
  constexpr std::size_t kFewKinds = 4;
  const bool is_a_flag = column.is_one_number() && column.seen == std::vector<std::string>{"0", "1"};
  if ((column.kind == Item::Kind::choice || is_a_flag) && column.seen.size() > 1 && column.seen.size() <= kFewKinds &&
      corrector.is_a_column(column.name) && !corrector.is_once_a_test(column.name))
    corrector.require(fmt::format("kinds({}) >= {}", column.name, column.seen.size()), {column.name}, true);
}

// A number may be a place in a word.
void try_a_place(const Item& number, const Item& word, Corrector& corrector, bool is_hinted_at) {
  if (!number.is_one_number() || number.is_a_count || !word.is_one_word() || !word.range.high.expression.empty() ||
      !(is_hinted_at || is_open(number, corrector)))
    return;
  corrector.presume(fmt::format("{} {} len({})", number.name, number.range.low.number == "0" ? "<" : "<=", word.name),
                    {number.name, word.name}, is_hinted_at ? kIfHintedAt : kNever);
}

// As in "both pictures have the same number of coins".
void try_equal_counts(const Item& item, const Item& other, Corrector& corrector) {
  constexpr std::size_t kFewestCells = 8;
  const bool are_alike = item.kind == other.kind && item.sizes.size() == other.sizes.size() &&
                         item.letters == other.letters && item.words == other.words && item.seen != other.seen;
  if (!are_alike) return;
  const std::size_t cells = item.kind == Item::Kind::word ? joined(item.seen, "").size() : item.times_seen;
  const std::vector<std::string> kinds = kinds_in(item);
  if (kinds.size() != 2 || cells < kFewestCells) return;
  for (const std::string& kind : {kinds.back(), kinds.front()}) {
    const std::string equal = fmt::format("count({0}, {2}) == count({1}, {2})", item.name, other.name, kind);
    if (corrector.presume(equal, {item.name}, kIfOftenChance)) return;
  }
}

// Where a value has no bound, the missing one is often that it stays below the first of its line.
bool may_lack_its_bound_by(const Item& item, const Item& size, const Corrector& corrector) {
  const bool opens_its_line = corrector.form.steps[corrector.step_of(item.name)].items.front().name == size.name;
  return opens_its_line && is_open(item, corrector) && !guess::uses_name(item.range.high.expression, size.name);
}

// With one top for both, a value is mostly an index into the other, or a part of it.
bool shares_its_top_with(const Item& item, const Item& size, const Corrector& corrector, const Facts& facts) {
  const bool is_unrelated = item.range.high.expression.empty() && size.range.low.expression.empty() &&
                            !item.range.low.number.starts_with('-');
  const bool is_in_a_row =
      corrector.form.steps[corrector.step_of(size.name)].depth > (facts.outline.has_tests() ? 1 : 0);
  return !item.is_a_count && is_unrelated && !is_in_a_row && corrector.is_bounded(size) &&
         item.range.high.number == size.range.high.number;
}

void try_to_stay_below(const Item& item, const Item& size, Corrector& corrector, const Facts& facts) {
  if (item.is_one_number() && size.is_one_number() &&
      (may_lack_its_bound_by(item, size, corrector) || shares_its_top_with(item, size, corrector, facts)))
    corrector.require(item.name + " <= " + size.name, {item.name}, false);
}

}  // namespace

void add_hinted_habits(Corrector& corrector, const Facts& facts) {
  const bool hints_at_a_sum = facts.the_input_speaks_of(kSignsOfASum);
  const bool speaks_of_a_sum = facts.speaks_of(kSignsOfASum);
  const bool hints_at_a_fixed_end = facts.the_input_speaks_of(kSignsOfAFixedEnd);
  const bool hints_at_counted_cells = facts.the_input_speaks_of(kSignsOfCountedCells);
  const bool hints_at_enough = facts.the_input_speaks_of(kSignsOfEnough);
  const bool hints_at_no_letter_twice = facts.the_input_speaks_of(kSignsOfNoLetterTwice);
  const bool hints_at_a_place = facts.the_input_speaks_of(kSignsOfAPlaceInAWord);
  const bool hints_at_each_kind = facts.the_input_speaks_of(kSignsOfEachKind);
  Items all;
  for (const Item* item : corrector.form.items()) all.push_back(*item);
  Items earlier;
  for (const guess::Step& step : std::vector(corrector.form.steps)) {
    if (hints_at_a_sum) try_the_sum_of_a_line(step.items, earlier, corrector);
    if (hints_at_enough) try_a_chain(step.items, corrector);
    for (const Item& item : step.items) {
      if (hints_at_each_kind) try_each_kind(item, corrector);
      if (hints_at_a_fixed_end) try_ends(item, corrector);
      if (!cells_of(item).empty()) add_habits_of_named_cells(item, all, corrector, facts);
      if (!cells_of(item).empty() && hints_at_counted_cells) try_counted_cells(item, earlier, corrector);
      try_counts_of_the_rest(item, corrector);
      if (speaks_of_a_sum) try_an_exact_sum(item, earlier, corrector);
      if (hints_at_enough) try_a_sum(item, earlier, corrector);
      if (item.is_one_word() && hints_at_no_letter_twice)
        corrector.presume("distinct(" + item.name + ")", {item.name}, kIfHintedAt);
      for (const Item& other : earlier) {
        try_a_place(item, other, corrector, hints_at_a_place);
        try_a_place(other, item, corrector, hints_at_a_place);
        try_equal_counts(item, other, corrector);
        try_to_stay_below(item, other, corrector, facts);
      }
      earlier.push_back(item);
    }
  }
}

}  // namespace rulefuzz::statement
