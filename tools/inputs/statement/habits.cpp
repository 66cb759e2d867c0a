#include "tools/inputs/statement/habits.hpp"

#include <fmt/core.h>

#include <cmath>

#include "generators/choices/tape.hpp"
#include "tools/inputs/statement/cell_habits.hpp"
#include "tools/inputs/statement/hinted_habits.hpp"
#include "tools/inputs/statement/open_items.hpp"
#include "tools/inputs/statement/parents.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/inputs/statement/spelling.hpp"
#include "tools/inputs/statement/standing.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;
using guess::Regularity;
using guess::Step;

// Tries one regularity after another, and keeps those that the samples have and that the stated bounds leave room for.
class HabitFinder {
 public:
  HabitFinder(Corrector& corrector, const Facts& facts) : corrector_(corrector), form_(corrector.form), facts_(facts) {}

  // Values that are promised to differ have a range that holds them all, though the samples' range may not.
  void make_room_for_promises() {
    for (const Regularity& regularity : form_.regularities()) {
      const std::string what = form_.text_of(regularity);
      if (!guess::is_of_distinctness(what) || !corrector_.is_stated(what)) continue;
      std::vector<Item*> items = form_.items();
      std::erase_if(items, [&](const Item* item) { return !guess::uses_name(what, item->name); });
      for (Item* item : items) widen(*item, items.size());
    }
  }

  void add_habits() {
    for (const Step& step : std::vector(form_.steps)) {
      for (const Item& item : step.items) {
        if (item.kind == Item::Kind::number && item.sizes.size() == 1) try_distinct_values(item);
        if (item.kind == Item::Kind::number && item.sizes.size() == 2) try_distinct_cells(item);
        if (item.kind == Item::Kind::graph && item.range.is_given()) try_distinct_weights(item);
        const bool counts_tests = facts_.outline.has_tests() && corrector_.step_of(item.name) == 0;
        if (item.is_a_count && !counts_tests && !corrector_.has_stated(item, false)) try_a_least_count(item);
        try_parents_as_a_habit(item, corrector_);
        add_habits_of_cells(item, corrector_, facts_);
        if (item.kind == Item::Kind::choice || item.is_one_word()) try_numbers_and_signs_in_turn(item, corrector_);
        if (item.kind == Item::Kind::word && item.sizes.empty()) add_habits_of_spelling(item, corrector_, facts_);
        if (item.kind == Item::Kind::number && item.range.low.number == "0" && item.is_a_list())
          corrector_.presume("max(" + item.name + ") > 0", {item.name},
                             facts_.the_input_speaks_of(kSignsOfSomeValue) ? kIfHintedAt : kNever);
        // A lone -1 stands for no value, and the values start at 1.
        if (item.kind == Item::Kind::number && item.range.low.number == "-1" && item.times_seen > 2)
          corrector_.require(item.is_a_list() ? "count(" + item.name + ", 0) == 0" : item.name + " != 0", {item.name},
                             false);
        // A table of distances has zeros only on its diagonal.
        if (item.kind == Item::Kind::number && item.sizes.size() == 2 && item.sizes[0] == item.sizes[1])
          corrector_.require(fmt::format("count({}, 0) == {}", item.name, item.sizes[0]), {item.name}, false);
      }
      try_line(step);
    }
  }

  // Whether the largest input could keep it.
  [[nodiscard]] bool has_room(const Regularity& regularity) const {
    const Step& step = form_.steps[regularity.step];
    if (!regularity.trait.empty()) return has_room_for(regularity.trait, step.items[regularity.item]);
    if (!step.condition.starts_with("distinct(")) return true;
    std::vector<const Item*> items;
    for (const std::string_view name : guess::names_and_marks_in(step.condition)) {
      if (const Item* const item = item_or_null(name); item != nullptr && std::ranges::count(items, item) == 0)
        items.push_back(item);
    }
    return has_room(items.front()->times.is_given() ? items.front()->times.high.expression
                                                    : corrector_.rounds_of(items.front()->name),
                    items);
  }

 private:
  [[nodiscard]] const Item* item_or_null(std::string_view name) const {
    const std::vector<Item*> items = form_.items();
    const auto found = std::ranges::find(items, name, &Item::name);
    return found != items.end() && !name.empty() ? *found : nullptr;
  }

  [[nodiscard]] double top_of(const guess::Bound& bound) const {
    return std::min(number_in<double>(bound.number).value_or(INFINITY),
                    bound.expression.empty() ? INFINITY : top_of(bound.expression));
  }

  // Roughly: that of its first name.
  [[nodiscard]] double top_of(const std::string& expression) const {
    for (const std::string_view name : guess::names_and_marks_in(expression)) {
      if (const Item* const item = item_or_null(name)) return top_of(item->range.high);
    }
    return number_in<double>(expression).value_or(0);
  }

  // So many items together tell the rows apart.
  void widen(Item& item, std::size_t items) const {
    const auto least = number_in<std::int64_t>(item.range.low.number);
    if (item.kind != Item::Kind::number || !is_open(item, corrector_) || !least || !item.range.high.expression.empty())
      return;
    const double rows = top_of(item.sizes.empty() ? corrector_.rounds_of(item.name) : item.sizes.front());
    const double values = std::ceil(items == 1 ? rows : std::pow(2 * rows, 1.0 / static_cast<double>(items)));
    if (values > count_of_values(item) && values <= choices::kMaxChoices)
      item.range.high.number = std::to_string(*least + static_cast<std::int64_t>(values) - 1);
  }

  [[nodiscard]] double count_of_values(const Item& item) const {
    if (item.kind == Item::Kind::choice) return static_cast<double>(item.words.size());
    if (item.kind == Item::Kind::word) return std::pow(item.letters.size(), top_of(item.range.high));
    return top_of(item.range.high) - number_in<double>(item.range.low.number).value_or(0) + 1;
  }

  [[nodiscard]] bool has_room(const std::string& count, const std::vector<const Item*>& items) const {
    // The samples' range says nothing of how many values the real one has.
    if (std::ranges::any_of(items, [&](const Item* item) { return is_open(*item, corrector_); })) return true;
    double room = 1;
    for (const Item* item : items) room *= count_of_values(*item);
    // Rows of several values are made distinct by drawing again, which crawls once most are taken.
    constexpr double kMostRowsThatFillTheRoom = 50000;
    const bool would_crawl = items.size() > 1 && top_of(count) > kMostRowsThatFillTheRoom && 2 * top_of(count) > room;
    return top_of(count) <= room && !would_crawl;
  }

  [[nodiscard]] bool has_room_for(const std::string& trait, const Item& item) const {
    if (item.sizes.empty()) return true;
    if (trait == "distinct") return has_room(item.sizes.front(), {&item});
    const Item* const edges = trait == "connected" ? item_or_null(item.sizes.front()) : nullptr;
    return edges == nullptr || !corrector_.is_bounded(*edges) || top_of(edges->name) + 1 >= top_of(item.source);
  }

  // Whether the count is given by that size, or bounded by it.
  [[nodiscard]] bool are_fewer(const std::string& count, const std::string& size) const {
    const std::string_view name = guess::names_and_marks_in(size).front();
    const Item* const counter = item_or_null(count);
    const std::string& top = counter != nullptr && count != name ? counter->range.high.expression : count;
    return top == name || top == std::string(name) + "-1";
  }

  void try_distinct_values(const Item& array) {
    if (array.has("distinct") || !has_room_for("distinct", array)) return;
    corrector_.attempt([&] { corrector_.item_named(array.name).traits.emplace_back("distinct"); });
  }

  void try_distinct_cells(const Item& grid) {
    constexpr std::size_t kFewestCells = 6;
    const bool has_room =
        !grid.range.high.expression.empty() || top_of(grid.sizes[0]) * top_of(grid.sizes[1]) <= count_of_values(grid);
    if (grid.times_seen >= kFewestCells && has_room)
      corrector_.require(guess::distinct_cells_of(grid), {grid.name}, false);
  }

  void try_distinct_weights(const Item& graph) {
    if (facts_.promises_that(Promise::Kind::distinct) && has_room(graph.sizes.front(), {&graph}))
      corrector_.require(fmt::format("distinct({}[i][2] for i in 0..{}-1)", graph.name, graph.sizes.front()),
                         {graph.name}, false);
  }

  // A polygon has three corners, and most other least counts are lower.
  void try_a_least_count(const Item& count) {
    for (const int least : {3, 2}) {
      if (number_in<int>(count.range.low.number) < least &&
          corrector_.require(fmt::format("{} >= {}", count.name, least), {count.name}, false))
        return;
    }
  }

  bool try_distinct_rows(const std::string& key, const std::vector<const Item*>& items) {
    const std::string& name = items.back()->name;
    return !corrector_.is_once_a_test(name) && has_room(corrector_.rounds_of(name), items) &&
           corrector_.require("distinct(" + key + ")", {name}, true);
  }

  void try_line(const Step& step) {
    std::vector<const Item*> singles;
    for (const Item& item : step.items) {
      const bool is_plain =
          item.kind == Item::Kind::number || item.kind == Item::Kind::word || item.kind == Item::Kind::choice;
      if (is_plain && !item.is_a_list() && !item.is_a_count) singles.push_back(&item);
      if (item.times.is_given() && item.times_seen != 1 && has_room(item.times.high.expression, {&item}))
        corrector_.require("distinct(" + item.name + ")", {item.name}, false);
    }
    const bool is_a_row = !singles.empty() && step.items.front().kind != Item::Kind::literal &&
                          !corrector_.rounds_of(singles.front()->name).empty();
    // A long row is all different too seldom to be drawn again and again.
    if (singles.size() > 2 && (!is_a_row || singles.size() == 3) &&
        count_of_values(*singles.front()) <= kMostKinds * kMostKinds)
      try_all_different(singles);
    if (singles.size() == 4) try_two_points(singles, is_a_row);
    bool was_distinct = false;
    for (std::size_t at = 0; at < singles.size(); ++at) {
      const Item& item = *singles[at];
      // Where there may be more edges than vertices, an end must repeat.
      const bool may_be_distinct = item.range.high.expression.empty() || singles.size() == 1 ||
                                   are_fewer(corrector_.rounds_of(item.name), item.range.high.expression);
      const bool is_distinct = is_a_row && may_be_distinct && try_distinct_rows(item.name, {&item});
      const bool is_a_distinct_pair =
          at > 0 && try_pair(*singles[at - 1], item, is_a_row && !is_distinct && !was_distinct);
      was_distinct = is_distinct || is_a_distinct_pair;
    }
  }

  // They are mostly the corners of a box, or else the ends of a segment.
  void try_two_points(const std::vector<const Item*>& values, bool is_a_row) {
    const auto are_alike = [&](std::size_t at) { return values[at]->range.high == values[at + 2]->range.high; };
    const auto is_in_order = [&](std::size_t at) {
      return is_a_row && are_alike(at) && values[at]->times_seen > 2 &&
             corrector_.require(values[at]->name + " < " + values[at + 2]->name, {values[at + 2]->name}, false);
    };
    const bool are_rows_in_order = is_in_order(0);
    const bool are_columns_in_order = is_in_order(1);
    if (!are_rows_in_order && !are_columns_in_order && are_alike(0) && are_alike(1)) {
      corrector_.require(
          fmt::format("{} != {} or {} != {}", values[0]->name, values[2]->name, values[1]->name, values[3]->name),
          {values[3]->name}, false);
    }
  }

  // As the faces of a die are.
  void try_all_different(const std::vector<const Item*>& singles) {
    std::vector<std::string> pairs;
    for (std::size_t second = 1; second < singles.size(); ++second) {
      if (singles[second]->kind != Item::Kind::number ||
          singles[second]->range.high.number != singles.front()->range.high.number)
        return;
      for (std::size_t first = 0; first < second; ++first)
        pairs.push_back(singles[first]->name + " != " + singles[second]->name);
    }
    corrector_.require(joined(pairs, " and "), {singles.back()->name}, false);
  }

  // Returns whether no two rows have the same pair.
  bool try_pair(const Item& first, const Item& second, bool is_a_row) {
    const bool are_alike = first.kind == second.kind && first.range.high == second.range.high;
    const bool are_ends = first.kind != Item::Kind::word && !corrector_.size_above_both(first, second).empty();
    // Its range may keep the second above the first already.
    const bool is_in_order = guess::uses_name(second.range.low.expression, first.name);
    const bool is_above = second.range.low.expression == first.name + "+1";
    if (are_ends && is_a_row && first.times_seen > 2 && !is_in_order)
      corrector_.require(first.name + " <= " + second.name, {second.name}, false);
    if ((are_ends && !is_above) || (are_alike && first.kind == Item::Kind::word && is_a_row))
      corrector_.require(first.name + " != " + second.name, {second.name}, false);
    if (!is_a_row) return false;
    const std::string either_way = fmt::format("min({0}, {1}), max({0}, {1})", first.name, second.name);
    return (are_ends && !is_in_order && try_distinct_rows(either_way, {&first, &second})) ||
           try_distinct_rows(first.name + ", " + second.name, {&first, &second});
  }

  Corrector& corrector_;
  guess::Form& form_;
  const Facts& facts_;
};

// As "no two sharks have the same size" does, where it was not understood which values are meant.
bool forbids_some_repeat(const Facts& facts, const std::set<std::size_t>& understood) {
  for (std::size_t index = 0; index < facts.sentences.size(); ++index) {
    if (understood.contains(index)) continue;
    const Sentence& sentence = facts.sentences[index];
    const std::string text = replaced(lower_case(sentence.text), kOrEqual, "");
    const bool denies_sameness =
        sentence.is_about_the_input() && has_any(text, kSignsOfSameness) && has_any(text, kNegations);
    if ((denies_sameness || has_any(text, kSignsOfAllDifferent)) && !has_any(text, kDenials)) return true;
  }
  return false;
}

bool is_against_repeats(const std::string& habit) {
  return guess::is_of_distinctness(habit) || habit.ends_with(" simple") ||
         (contains(habit, " != ") && !contains(habit, "["));
}

}  // namespace

Settled with_habits(Corrector corrector, const std::set<Twins>& twins, const Facts& facts,
                    const std::vector<std::string>& samples, const std::set<std::size_t>& understood) {
  std::set<std::string> rules;
  for (const Regularity& regularity : corrector.form.regularities()) rules.insert(corrector.form.text_of(regularity));
  // Where the prose was not read, any order in the samples may be one that it promises.
  if (!understood.empty() && facts.is_in_a_known_language)
    sort_out_regularities(corrector, facts, samples, understood, rules);
  HabitFinder finder(corrector, facts);
  finder.make_room_for_promises();
  for (const Regularity& regularity : corrector.form.regularities()) {
    if (!corrector.is_stated(corrector.form.text_of(regularity)) && !finder.has_room(regularity))
      corrector.form = corrector.form.without(regularity);
  }
  for (const auto& [one, other] : twins) corrector.require(one + " == " + other, {one, other}, false);
  finder.add_habits();
  if (!corrector.form.calling) add_hinted_habits(corrector, facts);
  Corrector loose = corrector;
  const bool forbids_a_repeat = forbids_some_repeat(facts, understood);
  for (const Regularity& regularity : corrector.form.regularities()) {
    const std::string what = corrector.form.text_of(regularity);
    if (!rules.contains(what) && !corrector.is_firm(what) && !(forbids_a_repeat && is_against_repeats(what)))
      loose.form = loose.form.without(regularity);
  }
  corrector.fit_graphs();
  loose.fit_graphs();
  return {loose.form, corrector.form};
}

}  // namespace rulefuzz::statement
