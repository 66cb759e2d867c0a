#include "tools/inputs/statement/stock_promises.hpp"

#include <fmt/core.h>

#include "tools/inputs/statement/counted_kinds.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;

// A sequence is a word, or a list that is no permutation. Values are a sequence, or a column of rows.
enum class Of { word, list, sequence, values, matrix, two_sequences, word_and_number, two_numbers, interval };

// In a condition, {a} and {b} are the items. {side} is the first's size, {range} how many values it may take, and {cap}
// the 20 of "at most 20".
struct StockPromise {
  std::string_view signs;
  std::string_view and_signs;  // The sentence has one of these too, if there are any.
  Of of;
  std::vector<std::string> conditions;
  std::string failing_that = {};
};

std::vector<StockPromise> stock_promises() {
  constexpr std::string_view kOfEquality = "equal/same/differ/distinct";
  return {
      {"palindrom/팰린드롬이다/회문이다",
       "",
       Of::sequence,
       {"all({a}[i] == {a}[len({a})-1-i] for i in 0..len({a})-1)"}},
      {"regular/correct/balanced/valid/well-formed/올바른", "bracket/parenthes/괄호", Of::word, {"balanced({a})"}},
      {"two adjacent/two consecutive/two neighbo/adjacent…are di/consecutive…are di",
       kOfEquality,
       Of::sequence,
       {"all({a}[i] != {a}[i-1] for i in 1..len({a})-1)"}},
      {"not contain zero/n't contain zero/contain the digit 0/no zero digit/zero digits/digits are non/digits is non",
       "",
       Of::word,
       {"count({a}, '0') == 0"}},
      {"first…lowercase/first…small", "", Of::word_and_number, {"all({a}[i] < 'a'+{b} for i in 0..len({a})-1)"}},
      {"first…uppercase/first…capital", "", Of::word_and_number, {"all({a}[i] < 'A'+{b} for i in 0..len({a})-1)"}},

      {"not all/at least two", kOfEquality, Of::values, {"kinds({a}) >= 2"}},
      {"most…distinct/most…different", "", Of::values, {"kinds({a}) <= {cap}"}},
      {"at least once/at least one…of each/at least one…of every",
       "each /every /all ",
       Of::values,
       {"kinds({a}) == {range}"}},
      {"exactly twice/exactly two times/두 번씩", "", Of::values, {"kinds({a}) == len({a})/2", "frequency({a}) <= 2"}},
      {"at most twice/more than twice", "", Of::values, {"frequency({a}) <= 2"}},
      {"at least one…positive", "", Of::list, {"max({a}) > 0"}},
      {"at least one…negative", "", Of::list, {"min({a}) < 0"}},
      {"permutation of/anagram/rearrang/reorder/shuffl/애너그램", "", Of::two_sequences, {"anagram({a}, {b})"}},
      {"distinct/different", "+/together/both lists/both arrays", Of::two_sequences, {"frequency({a}, {b}) <= 1"}},

      {"symmetric/대칭", "", Of::matrix, {guess::symmetry_of("{a}", "{side}")}},
      {"diagonal/대각", "zero/ 0", Of::matrix, {guess::diagonal_of("{a}", "{side}", "0")}},
      {"coprime/co-prime/relatively prime/gcd(…) = 1/gcd(…)=1/서로소", "", Of::two_numbers, {"gcd({a}, {b}) == 1"}},
      {"not both/at least one of/simultaneously/동시에", "zero/ 0", Of::two_numbers, {"{a} != 0 or {b} != 0"}},
      {"not intersect/n't intersect/not overlap/n't overlap/non-overlapping/non-intersecting/disjoint/"
       "no two…intersect/no two…overlap/겹치지 않",
       "",
       Of::interval,
       {"apart({a}, {b})"},
       "apart({a}, {b}-1)"},
  };
}

bool is_a_row_of_numbers(const Item& item) { return item.kind == Item::Kind::number && item.sizes.size() == 1; }

bool is_a_sequence(const Item& item) {
  return item.is_one_word() || (is_a_row_of_numbers(item) && !item.has("permutation"));
}

bool is_a_column_of_values(const Item& item, Corrector& corrector) {
  return (item.is_one_number() || item.kind == Item::Kind::choice) && !item.is_a_count &&
         corrector.is_a_column(item.name) && !corrector.is_once_a_test(item.name);
}

// Empty for a word, and where the statement does not say.
std::string size_of_the_range(const Item& item, const Corrector& corrector) {
  if (item.kind == Item::Kind::choice) return std::to_string(item.words.size());
  const auto low = number_in<int>(item.range.low.number);
  const std::string& high = item.range.high.expression.empty() ? item.range.high.number : item.range.high.expression;
  const bool is_known = low && item.kind == Item::Kind::number && corrector.is_bounded(item);
  return is_known ? guess::Formula{1, 1 - std::int64_t{*low}}.text_with(high) : "";
}

// As in "at most 20 distinct values". Empty if there is none.
std::string cap_on_kinds_in(const Sentence& sentence, Corrector& corrector) {
  for (std::size_t at = 0; at < sentence.words.size(); ++at) {
    std::size_t end = at + 1;
    std::string cap = sentence.words[at].is("most") ? count_at(sentence.words, end, corrector) : "";
    if (!cap.empty() && sees(sentence.words, end, "distinct different")) return cap;
  }
  return "";
}

// The second is the first again where the promise is of one item.
bool have_the_shape(Of of, const Item& one, const Item& other, Corrector& corrector) {
  const bool is_one = one.name == other.name;
  const bool comes_first = corrector.step_of(one.name) < corrector.step_of(other.name);
  switch (of) {
    case Of::word: return is_one && one.is_one_word();
    case Of::list: return is_one && is_a_row_of_numbers(one);
    case Of::sequence: return is_one && is_a_sequence(one);
    case Of::values: return is_one && (is_a_sequence(one) || is_a_column_of_values(one, corrector));
    case Of::matrix: return is_one && one.sizes.size() == 2 && one.sizes[0] == one.sizes[1];
    case Of::two_sequences: return comes_first && is_a_sequence(one) && is_a_sequence(other) && one.kind == other.kind;
    case Of::word_and_number: return one.is_one_word() && other.is_one_number() && !other.is_a_count;
    case Of::two_numbers: return one.name < other.name && one.is_one_number() && other.is_one_number();
    case Of::interval:
      return is_a_column_of_values(one, corrector) && corrector.step_of(one.name) == corrector.step_of(other.name) &&
             guess::uses_name(other.range.low.expression, one.name);
  }
  return false;
}

using Pairs = std::vector<std::pair<Item, Item>>;

// Those of which the sentence names the most.
Pairs items_meant_by(const Sentence& sentence, Of of, Corrector& corrector) {
  const auto is_named = [&](const Item* item) {
    return std::ranges::any_of(sentence.words, [&](const Word& word) {
      return word.is_a_name && corrector.item_meant_by(word.text) == item->name;
    });
  };
  std::vector<Item*> items = corrector.form.items();
  std::erase_if(items, [](const Item* item) { return item->name.empty(); });
  std::map<std::ptrdiff_t, Pairs> by_names;
  for (const Item* one : items) {
    for (const Item* other : items) {
      if (have_the_shape(of, *one, *other, corrector))
        by_names[std::ranges::count_if(std::array{one, other}, is_named)].emplace_back(*one, *other);
    }
  }
  if (by_names.empty()) return {};
  const auto& [named, pairs] = *by_names.rbegin();
  // Any small numbers may keep a promise by chance.
  const bool must_be_told = of == Of::two_numbers || of == Of::word_and_number;
  return must_be_told && named < 2 && pairs.size() > 1 ? Pairs{} : pairs;
}

// A condition with a blank in it is no description, and so is not taken.
bool take_for(const Item& one, const Item& other, const StockPromise& promise, Corrector& corrector,
              const std::string& cap = "") {
  const bool is_over_rounds = promise.of == Of::interval || (promise.of == Of::values && !is_a_sequence(one));
  Corrector changed = corrector;
  const auto holds = [&](const std::string& condition) {
    const std::string filled = fmt::format(fmt::runtime(condition), fmt::arg("a", one.name), fmt::arg("b", other.name),
                                           fmt::arg("side", one.sizes.empty() ? "" : one.sizes.front()),
                                           fmt::arg("range", size_of_the_range(one, corrector)), fmt::arg("cap", cap));
    return changed.require(filled, {one.name, other.name}, is_over_rounds);
  };
  if (!std::ranges::all_of(promise.conditions, holds) && (promise.failing_that.empty() || !holds(promise.failing_that)))
    return false;
  corrector = std::move(changed);
  return true;
}

}  // namespace

std::set<std::size_t> take_stock_promises(Corrector& corrector, const Facts& facts) {
  std::set<std::size_t> understood;
  const std::vector<StockPromise> promises = stock_promises();
  for (std::size_t index = 0; index < facts.sentences.size(); ++index) {
    const Sentence& sentence = facts.sentences[index];
    const std::string text = lower_case(sentence.text);
    const bool is_guaranteed = sentence.section == Section::story && has_any(text, kSignsOfAGuarantee);
    if (!(sentence.is_about_the_input() || is_guaranteed) || has_any(text, kDenials) || has_any(text, kSignsOfASubtask))
      continue;
    for (const StockPromise& promise : promises) {
      if (!has_any(text, promise.signs) || !has_any(text, promise.and_signs)) continue;
      const std::string cap = cap_on_kinds_in(sentence, corrector);
      for (const auto& [one, other] : items_meant_by(sentence, promise.of, corrector)) {
        if (take_for(one, other, promise, corrector, cap)) understood.insert(index);
      }
    }
  }
  return understood;
}

bool take_intervals_in_order(const Relation& relation, Corrector& corrector) {
  if (relation.kind >= Relation::Kind::equal || !relation.left.is_a_subject() || !relation.right.is_a_subject())
    return false;
  const std::string last_name = corrector.item_meant_by(relation.left.subjects.front());
  const std::string first_name = corrector.item_meant_by(relation.right.subjects.front());
  if (first_name.empty() || last_name.empty()) return false;
  const Item first = corrector.item_named(first_name);
  const Item last = corrector.item_named(last_name);
  const std::string apart = relation.kind == Relation::Kind::less ? "apart({a}, {b})" : "apart({a}, {b}-1)";
  return have_the_shape(Of::interval, first, last, corrector) &&
         take_for(first, last, {.of = Of::interval, .conditions = {"sorted({a})", apart}}, corrector);
}

}  // namespace rulefuzz::statement
