#include "tools/inputs/statement/standing.hpp"

#include "tools/inputs/guess/departures.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/inputs/statement/stated_graphs.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;
using guess::Regularity;

enum class Standing { rule, habit, chance };

struct Comparison {
  const Item& left;
  std::string_view sign;
  const Item& right;
};

// Nothing unless the regularity compares two items, as "a <= b" does.
std::optional<Comparison> comparison_in(const std::string& what, Corrector& corrector) {
  const std::vector<std::string_view> words = words_of(what);
  const auto is_an_item = [&](std::string_view word) {
    return corrector.step_of(std::string(word)) < corrector.form.steps.size();
  };
  if (words.size() != 3 || !is_an_item(words[0]) || !is_an_item(words[2])) return std::nullopt;
  return Comparison{corrector.item_named(std::string(words[0])), words[1], corrector.item_named(std::string(words[2]))};
}

bool is_a_long_run(const std::string& order, Corrector& corrector) {
  constexpr std::size_t kMostByChance = 6;
  return std::ranges::any_of(corrector.form.items(), [&](const Item* item) {
    return item->seen.size() > kMostByChance && guess::uses_name(order, item->name);
  });
}

// Of a regularity that the samples showed before the statement was read.
Standing standing_of(const Regularity& regularity, Corrector& corrector, const Facts& facts,
                     const std::set<std::size_t>& understood) {
  const std::string what = corrector.form.text_of(regularity);
  // A promise that was not surely tied to some other item may be of this one.
  const auto is_promised = [&](Promise::Kind kind) {
    return std::ranges::any_of(facts.promises, [&](const Promise& promise) {
      const Sentence& sentence = facts.sentences[promise.sentence];
      const bool is_tied = kind != Promise::Kind::sorted && understood.contains(promise.sentence) &&
                           (!promise.subjects.empty() || has_any(lower_case(sentence.text), kSignsOfAPair));
      return promise.kind == kind && sentence.section != Section::story && !is_tied;
    });
  };
  if (corrector.is_stated(what)) return Standing::rule;
  const bool is_over_tests = corrector.has_tests && corrector.form.steps[regularity.step].depth == 0;
  if (is_over_tests && (what.starts_with("distinct(") || what.starts_with("sorted("))) return Standing::chance;
  if (contains(what, "sorted") && is_promised(Promise::Kind::sorted)) return Standing::rule;
  if (contains(what, "sorted")) return is_a_long_run(what, corrector) ? Standing::habit : Standing::chance;
  if (guess::is_of_distinctness(what))
    return is_promised(Promise::Kind::distinct) || is_promised(Promise::Kind::permutation) ? Standing::rule
                                                                                           : Standing::habit;
  const auto counts_a_letter_of = [&](const Item* item) {
    const std::string start = "count(" + item->name + ", '";
    return item->letters.size() > kMostKinds && what.starts_with(start) && !is_a_mark(what[start.size()]);
  };
  if (std::ranges::any_of(corrector.form.items(), counts_a_letter_of)) return Standing::chance;
  const std::optional<Comparison> comparison = comparison_in(what, corrector);
  if (!comparison) return Standing::rule;
  const auto& [left, sign, right] = *comparison;
  if (sign == "<=" && right.range.low.expression == left.name) return Standing::chance;  // Its range says so.
  if (!corrector.is_bounded(left) || !corrector.is_bounded(right)) return Standing::habit;
  const bool is_in_a_row = corrector.form.steps[regularity.step].depth > (facts.outline.has_tests() ? 1 : 0);
  // Distinct points may still have x = y.
  const bool are_of_one_kind =
      left.range.high == right.range.high && (!is_in_a_row || !left.range.high.expression.empty());
  if (sign == "!=" && are_of_one_kind && is_promised(Promise::Kind::distinct)) return Standing::rule;
  // Any other order would keep the first from its top.
  const bool is_mild = sign == "<=" || !left.range.high.expression.empty() || is_in_a_row;
  return is_mild && left.range.high.number == right.range.high.number ? Standing::habit : Standing::chance;
}

// So many values keep it that it is no chance. But a sample is often written to be easy on the eye.
bool is_a_whim_of_the_samples(const std::string& what, Corrector& corrector, const Facts& facts) {
  if (corrector.is_stated(what)) return false;
  if (contains(what, "sorted")) return !facts.promises_that(Promise::Kind::sorted);
  if (guess::fills_a_first_side(what)) return !facts.speaks_of(kSignsOfABorder);
  const std::optional<Comparison> comparison = comparison_in(what, corrector);
  if (!comparison) return false;
  const auto& [left, sign, right] = *comparison;
  return corrector.is_bounded(left) && corrector.is_bounded(right) && left.range.high.number != right.range.high.number;
}

}  // namespace

void sort_out_regularities(Corrector& corrector, const Facts& facts, const std::vector<std::string>& samples,
                           const std::set<std::size_t>& understood, std::set<std::string>& rules) {
  guess::Form& form = corrector.form;
  const std::vector<std::string> unpromised = unpromised_traits_of_graphs(corrector, facts);
  for (Item* item : form.items()) {
    const bool has_its_own_top = corrector.is_bounded(*item) && !item->sizes.empty() &&
                                 !guess::uses_name(item->range.high.expression, item->sizes.front());
    if (has_its_own_top && !facts.promises_that(Promise::Kind::permutation)) std::erase(item->traits, "permutation");
    if (item->kind == Item::Kind::tree && !facts.speaks_of(kSignsOfARoot)) std::erase(item->traits, "rooted");
    for (const std::string& trait : unpromised) rules.erase(item->name + " " + trait);
  }
  for (const Regularity& regularity : guess::chance_regularities(form, samples)) {
    const Standing standing = standing_of(regularity, corrector, facts, understood);
    if (standing != Standing::rule) rules.erase(form.text_of(regularity));
    if (standing == Standing::chance) form = form.without(regularity);
  }
  std::erase_if(rules, [&](const std::string& what) { return is_a_whim_of_the_samples(what, corrector, facts); });
}

}  // namespace rulefuzz::statement
