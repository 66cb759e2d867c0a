#include "tools/inputs/statement/stock_promises.hpp"

#include <fmt/core.h>

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;

// A sequence is a word or a list. Values are those, or a column of rows.
enum class Of { word, sequence, values, two_sequences, word_and_number, two_numbers, interval };

// In a condition, {0} and {1} are the items, and {2} is how many values the first may take.
struct StockPromise {
  std::string_view signs;
  std::string_view and_signs;  // The sentence has one of these too, if there are any.
  Of of;
  std::array<std::string_view, 2> conditions;
  std::string_view failing_that = {};
};

constexpr std::string_view kSignsOfBeingEqual = "equal/same/different/distinct/differ ";

constexpr std::array kStockPromises = std::to_array<StockPromise>({
    {"palindrom/팰린드롬이다/회문이다", "", Of::sequence, {"all({0}[i] == {0}[len({0})-1-i] for i in 0..len({0})-1)"}},
    {"regular/correct/balanced/valid/well-formed/올바른", "bracket/parenthes/괄호", Of::word, {"balanced({0})"}},
    {"two adjacent/two consecutive/two neighbo/adjacent…are di/consecutive…are di",
     kSignsOfBeingEqual,
     Of::sequence,
     {"all({0}[i] != {0}[i-1] for i in 1..len({0})-1)"}},
    {"not all/at least two", kSignsOfBeingEqual, Of::values, {"kinds({0}) >= 2"}},
    {"exactly twice/exactly two times/두 번씩", "", Of::values, {"kinds({0}) == len({0})/2", "frequency({0}) <= 2"}},
    {"at most twice/more than twice", "", Of::values, {"frequency({0}) <= 2"}},
    {"at least once/at least one…of each/at least one…of every",
     "each /every /all ",
     Of::values,
     {"kinds({0}) == {2}"}},
    {"permutation of/anagram/rearrang/reorder/shuffl/애너그램", "", Of::two_sequences, {"anagram({0}, {1})"}},
    {"distinct/different", "+/together/both lists/both arrays", Of::two_sequences, {"frequency({0}, {1}) <= 1"}},
    {"first…lowercase/first…small", "", Of::word_and_number, {"all({0}[i] < 'a'+{1} for i in 0..len({0})-1)"}},
    {"first…uppercase/first…capital", "", Of::word_and_number, {"all({0}[i] < 'A'+{1} for i in 0..len({0})-1)"}},
    {"not contain zero/n't contain zero/contain the digit 0/no zero digit/zero digits/digits are non/digits is non",
     "",
     Of::word,
     {"count({0}, '0') == 0"}},
    {"coprime/co-prime/relatively prime/gcd(…) = 1/gcd(…)=1/서로소", "", Of::two_numbers, {"gcd({0}, {1}) == 1"}},
    {"not both/at least one of/simultaneously/동시에", "zero/ 0", Of::two_numbers, {"{0} != 0 or {1} != 0"}},
    {"not intersect/n't intersect/not overlap/n't overlap/non-overlapping/non-intersecting/disjoint/"
     "no two…intersect/no two…overlap/겹치지 않",
     "",
     Of::interval,
     {"apart({0}, {1})"},
     "apart({0}, {1}-1)"},
});

bool is_a_sequence(const Item& item) {
  const bool is_a_list = item.kind == Item::Kind::number && item.sizes.size() == 1;
  return item.is_one_word() || (is_a_list && !item.has("permutation") && !item.has("sorted"));
}

bool is_a_column_of_values(const Item& item, Corrector& corrector) {
  return (item.is_one_number() || item.kind == Item::Kind::choice) && !item.is_a_count &&
         corrector.is_a_column(item.name) && !corrector.is_once_a_test(item.name);
}

bool are_an_interval(const Item& first, const Item& last, Corrector& corrector) {
  return is_a_column_of_values(first, corrector) && corrector.step_of(first.name) == corrector.step_of(last.name) &&
         guess::uses_name(last.range.low.expression, first.name);
}

// Empty for a word, and where the statement does not say.
std::string count_of_values(const Item& item, const Corrector& corrector) {
  if (item.kind == Item::Kind::choice) return std::to_string(item.words.size());
  const auto low = number_in<int>(item.range.low.number);
  const std::string& high = item.range.high.expression.empty() ? item.range.high.number : item.range.high.expression;
  return low && item.kind == Item::Kind::number && corrector.is_bounded(item)
             ? guess::Formula{1, 1 - *low}.text_with(high)
             : "";
}

// The second is the first again where the promise is of one item.
bool fit(Of of, const Item& one, const Item& other, Corrector& corrector) {
  const bool is_one = one.name == other.name;
  const bool are_in_order = !is_one && corrector.step_of(one.name) <= corrector.step_of(other.name);
  switch (of) {
    case Of::word: return is_one && one.is_one_word();
    case Of::sequence: return is_one && is_a_sequence(one);
    case Of::values: return is_one && (is_a_sequence(one) || is_a_column_of_values(one, corrector));
    case Of::two_sequences: return are_in_order && is_a_sequence(one) && is_a_sequence(other) && one.kind == other.kind;
    case Of::word_and_number: return one.is_one_word() && other.is_one_number() && !other.is_a_count;
    case Of::two_numbers: return one.name < other.name && one.is_one_number() && other.is_one_number();
    case Of::interval: return are_an_interval(one, other, corrector);
  }
  return false;
}

bool names(const Sentence& sentence, const Item& item) {
  return std::ranges::any_of(sentence.words, [&](const Word& word) {
    return word.is_a_name && std::ranges::count(item.meanings, word.text) > 0;
  });
}

// Those of which the sentence names the most.
std::vector<std::pair<Item, Item>> items_meant_by(const Sentence& sentence, Of of, Corrector& corrector) {
  std::map<int, std::vector<std::pair<Item, Item>>> by_names;
  for (const Item* one : corrector.form.items()) {
    for (const Item* other : corrector.form.items()) {
      if (!one->name.empty() && !other->name.empty() && fit(of, *one, *other, corrector))
        by_names[static_cast<int>(names(sentence, *one)) + static_cast<int>(names(sentence, *other))].emplace_back(
            *one, *other);
    }
  }
  if (by_names.empty()) return {};
  const auto& [named, pairs] = *by_names.rbegin();
  // Any two small numbers may keep a promise by chance.
  const bool must_be_told = of == Of::two_numbers || of == Of::word_and_number;
  return must_be_told && named < 2 && pairs.size() > 1 ? std::vector<std::pair<Item, Item>>{} : pairs;
}

bool take_for(const Item& one, const Item& other, const StockPromise& promise, Corrector& corrector) {
  const bool is_over_rounds = promise.of == Of::interval || (promise.of == Of::values && !is_a_sequence(one));
  Corrector changed = corrector;
  const auto holds = [&](std::string_view condition) {
    return changed.require(fmt::format(fmt::runtime(condition), one.name, other.name, count_of_values(one, changed)),
                           {one.name, other.name}, is_over_rounds);
  };
  const auto is_kept = [&](std::string_view condition) { return condition.empty() || holds(condition); };
  if (!std::ranges::all_of(promise.conditions, is_kept) &&
      (promise.failing_that.empty() || !holds(promise.failing_that)))
    return false;
  corrector = std::move(changed);
  return true;
}

}  // namespace

void take_stock_promises(Corrector& corrector, const Facts& facts, std::set<std::size_t>& understood) {
  for (std::size_t index = 0; index < facts.sentences.size(); ++index) {
    const Sentence& sentence = facts.sentences[index];
    const std::string text = lower_case(sentence.text);
    const bool is_guaranteed = sentence.section == Section::story && has_any(text, kSignsOfAGuarantee);
    if ((!sentence.is_about_the_input() && !is_guaranteed) || has_any(text, kDenials) ||
        has_any(text, kSignsOfASubtask))
      continue;
    for (const StockPromise& promise : kStockPromises) {
      if (!has_any(text, promise.signs) || !has_any(text, promise.and_signs)) continue;
      for (const auto& [one, other] : items_meant_by(sentence, promise.of, corrector)) {
        if (take_for(one, other, promise, corrector)) understood.insert(index);
      }
    }
  }
}

bool take_intervals_in_order(const Relation& relation, Corrector& corrector) {
  if (relation.kind >= Relation::Kind::equal || !relation.left.is_a_subject() || !relation.right.is_a_subject())
    return false;
  const auto item_of = [&](const Term& term) {
    const std::vector<Item*> items = corrector.form.items();
    const auto found = std::ranges::find_if(
        items, [&](const Item* item) { return std::ranges::count(item->meanings, name_in(term.subjects[0])) > 0; });
    return found != items.end() ? **found : Item{};
  };
  const Item last = item_of(relation.left);
  const Item first = item_of(relation.right);
  if (first.name.empty() || last.name.empty() || !are_an_interval(first, last, corrector)) return false;
  const std::string_view apart = relation.kind == Relation::Kind::less ? "apart({0}, {1})" : "apart({0}, {1}-1)";
  return take_for(first, last, {.of = Of::interval, .conditions = {"sorted({0})", apart}}, corrector);
}

}  // namespace rulefuzz::statement
