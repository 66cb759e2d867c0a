#include "tools/inputs/statement/open_items.hpp"

#include <fmt/core.h>

#include "tools/inputs/guess/column.hpp"
#include "tools/inputs/statement/indices.hpp"
#include "tools/inputs/statement/parents.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/standing.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;

// As 12:30 and R1C2 are. Letters drawn at random would all but never make such a word.
bool has_fields(const std::string& word) {
  const auto digits = std::ranges::count_if(word, [](char letter) { return std::isdigit(letter & 0x7F) != 0; });
  return digits > 0 && digits < std::ssize(word);
}

// As where each value is a number or the word "none".
bool holds_numbers_or_a_word(const Item& item) {
  const auto is_a_number = [](const std::string& word) { return number_in<int>(word).has_value(); };
  const auto is_a_word = [](const std::string& word) { return std::isalpha(word.front() & 0x7F) != 0; };
  return item.times.low == item.times.high && std::ranges::count_if(item.seen, is_a_number) > 1 &&
         std::ranges::any_of(item.seen, is_a_word) && std::ranges::none_of(item.seen, has_fields);
}

bool takes_only_the_samples_values(const Item& item, const Corrector& corrector, const Facts& facts) {
  const auto is_a_diagonal = [&](const guess::Step& step) { return contains(step.condition, item.name + "[i][i]"); };
  // A grid's kinds of cell keep below its size by chance.
  const bool lacks_a_top = item.sizes.size() == 2 ? !corrector.is_bounded(item) : is_open(item, corrector);
  if (item.kind == Item::Kind::number)
    return lacks_a_top && has_few_kinds(item) && std::ranges::none_of(corrector.form.steps, is_a_diagonal);
  if (item.kind != Item::Kind::word || !item.range.high.expression.empty()) return false;
  const auto is_in_the_statement = [&](const std::string& word) {
    return std::ranges::any_of(facts.sentences,
                               [&](const Sentence& sentence) { return contains(sentence.text, word); });
  };
  const auto with_fields = std::ranges::count_if(item.seen, has_fields);
  const bool are_codes = item.range.low == item.range.high ? with_fields > 0 : 2 * with_fields > std::ssize(item.seen);
  if (holds_numbers_or_a_word(item) && !corrector.is_stated(item.name + " letters")) return true;
  return (are_codes && !corrector.is_stated(item.name + " letters")) ||
         (is_open(item, corrector) && item.sizes.empty() && std::ranges::all_of(item.seen, is_in_the_statement));
}

void make_a_choice_of(const std::string& name, Corrector& corrector) {
  corrector.attempt([&] {
    Item& item = corrector.item_named(name);
    if (item.kind == Item::Kind::word) {
      for (guess::Step& step : corrector.form.steps) {
        if (contains_any(step.condition, {"(" + name + ",", name + "["})) step.condition.clear();
      }
      if (!item.sizes.empty()) item.sizes.emplace_back("1");
    }
    item.kind = Item::Kind::choice;
    item.words = item.seen;
  });
}

// The single numbers before an item that are in its scope, but for a count of tests.
std::vector<std::string> sizes_before(const std::string& name, const Corrector& corrector, bool has_tests) {
  std::vector<std::string> sizes;
  std::size_t place = corrector.step_of(name);
  const std::size_t own_depth = corrector.form.steps[place].depth;
  const std::size_t first_line = has_tests ? 2 : 0;  // Of a test, after their count and their repeat.
  for (std::size_t depth = own_depth; place-- > (has_tests ? 1 : 0);) {
    const guess::Step& step = corrector.form.steps[place];
    depth = std::min(depth, step.depth);
    for (const Item& item : step.items) {
      if (step.depth == depth && item.kind == Item::Kind::number && !item.is_a_list() &&
          (item.is_a_count || corrector.is_bounded(item) || place == first_line))
        sizes.push_back(item.name);
    }
  }
  return sizes;
}

// As in the row "4 abca".
std::vector<std::string> with_the_number_before(const Item& word, std::vector<std::string> sizes,
                                                const Corrector& corrector) {
  const std::vector<Item>& line = corrector.form.steps[corrector.step_of(word.name)].items;
  const auto own = std::ranges::find(line, word.name, &Item::name);
  if (word.is_one_word() && word.times_seen > 1 && own != line.begin() && std::prev(own)->is_one_number())
    sizes.push_back(std::prev(own)->name);
  return sizes;
}

// As in "2N letters" and "N+M letters", the likeliest first.
std::vector<std::string> lengths_from(const std::vector<std::string>& sizes, std::vector<guess::Formula> formulas,
                                      const std::set<char>& joining_signs) {
  std::erase(formulas, guess::Formula{});
  formulas.emplace_back();
  std::vector<std::string> lengths;
  for (auto size = sizes.rbegin(); size != sizes.rend(); ++size) {
    for (const guess::Formula& formula : formulas) lengths.push_back(formula.text_with(*size));
  }
  for (const char sign : joining_signs) {
    if (sizes.size() > 1) lengths.push_back(sizes[sizes.size() - 2] + sign + sizes.back());
  }
  return lengths;
}

// Digits may have been taken for a number.
bool tie_the_length(const Item& known, const std::vector<std::string>& sizes, Corrector& corrector,
                    const Outline& outline) {
  constexpr std::size_t kFewestDigits = 3;
  const bool is_of_digits = known.kind == Item::Kind::number && !known.is_a_count && !known.is_a_list() &&
                            std::ranges::min(known.seen, {}, &std::string::size).size() >= kFewestDigits;
  if (known.kind != Item::Kind::word && !is_of_digits) return false;
  const std::vector<std::string> lengths =
      lengths_from(sizes, is_of_digits ? std::vector<guess::Formula>{} : outline.formulas, outline.joining_signs);
  return std::ranges::any_of(lengths, [&](const std::string& length) {
    return corrector.attempt([&] {
      Item& item = corrector.item_named(known.name);
      if (is_of_digits) item.letters = guess::alphabet_of({known.seen.begin(), known.seen.end()});
      item.kind = Item::Kind::word;
      item.range = guess::Range::exactly(length);
      // Those on a grid's border name its width.
      for (guess::Step& step : corrector.form.steps) {
        if (contains(step.condition, known.name + "["))
          step.condition = replaced(step.condition, known.range.text() + "-1", length + "-1");
      }
    });
  });
}

// A word that is always as long as the one before it, or as the two before it together.
bool tie_to_the_word_before(std::size_t place, Corrector& corrector, const Facts& facts) {
  const Item known = *corrector.form.items()[place];
  const Item before = *corrector.form.items()[place - 1];
  if (!known.is_one_word() || !before.is_one_word() || !known.range.high.expression.empty()) return false;
  const auto [shortest, longest] = std::ranges::minmax(known.seen, {}, &std::string::size);
  const bool is_shown = known.times_seen > 2 && shortest.size() < longest.size();
  const auto has_the_length = [&](const std::string& length) {
    return corrector.attempt([&] { corrector.item_named(known.name).range = guess::Range::exactly(length); });
  };
  if ((is_shown || facts.speaks_of(kSignsOfOneLength)) && has_the_length("len(" + before.name + ")")) return true;
  return place > 1 && known.times_seen > 2 && corrector.form.items()[place - 2]->is_one_word() &&
         has_the_length(fmt::format("len({})+len({})", corrector.form.items()[place - 2]->name, before.name));
}

// The length of a text with spaces in it was given to each of its words.
void cap_the_line_of(const Item& words, Corrector& corrector) {
  const auto longest = number_in<std::int64_t>(words.range.high.number);
  const auto most = number_in<std::int64_t>(words.times.high.number);
  if (words.kind == Item::Kind::word && corrector.is_bounded(words) && longest && most &&
      words.times.low != words.times.high)
    corrector.require(fmt::format("sum(len({})) <= {}", words.name, *longest - (*most - 1)), {words.name}, false);
}

// As in "the data set number".
bool make_the_number_of_its_round(const Item& known, Corrector& corrector) {
  if (known.kind != Item::Kind::number || known.is_a_count || known.times_seen < 2 ||
      !corrector.opens_a_round(known.name))
    return false;
  return corrector.attempt([&] {
    corrector.number_the_rounds_of(known.name);
    corrector.item_named(known.name).range = guess::Range::exactly("i");
  });
}

// Faults gather at the least size, and a statement that gives only a top mostly means that things start at 1.
void start_at_one(const Item& known, Corrector& corrector) {
  const bool is_a_word = known.kind == Item::Kind::word;
  const bool has_a_least = corrector.is_stated(known.name + (is_a_word ? ".length low" : " low"));
  const bool is_of_one_size = known.range.low == known.range.high;
  if ((is_a_word || known.kind == Item::Kind::number) && (known.is_a_count || corrector.is_bounded(known)) &&
      !has_a_least && !is_of_one_size && number_in<int>(known.range.low.number) > 1)
    corrector.attempt([&] { corrector.item_named(known.name).range.low.number = "1"; });
}

// A few digits of a long number stand for all ten, and one bit for both.
void take_every_digit(const Item& word, Corrector& corrector, const Facts& facts) {
  const auto is_made_of = [&](std::string_view digits) {
    return word.letters.find_first_not_of(digits) == std::string::npos;
  };
  if (word.kind != Item::Kind::word || !word.sizes.empty() || corrector.is_stated(word.name + " letters")) return;
  const std::string_view digits = is_made_of("01") || facts.speaks_of(kSignsOfABase) ? "01" : "0123456789";
  if (is_made_of(digits)) corrector.item_named(word.name).letters = digits;
}

}  // namespace

bool has_few_kinds(const Item& item) {
  const bool is_a_direction = item.seen == std::vector<std::string>{"-1", "1"};
  return is_a_direction || (item.is_a_list() && item.traits.empty() && item.seen.size() <= kMostKinds &&
                            item.times_seen > 2 * item.seen.size());
}

bool is_open(const Item& item, const Corrector& corrector) {
  return !corrector.is_bounded(item) && !item.range.high.number.empty() && !item.has("permutation");
}

void keep_open_items_to_the_samples(Corrector& corrector, const Facts& facts) {
  const bool lengths_are_of_lines = !facts.the_input_speaks_of(kSignsOfAWordsLength);
  const bool rounds_may_be_numbered = facts.the_input_speaks_of(kSignsOfNumberedRounds);
  for (std::size_t place = 0; place < corrector.form.items().size(); ++place) {
    const Item known = *corrector.form.items()[place];
    if (lengths_are_of_lines) cap_the_line_of(known, corrector);
    if (known.seen.empty() || (place > 0 && tie_to_the_word_before(place, corrector, facts))) continue;
    if (facts.speaks_of(kSignsOfParents) && make_parents_of(known, corrector)) continue;
    if (rounds_may_be_numbered && make_the_number_of_its_round(known, corrector)) continue;
    const std::vector<std::string> sizes = sizes_before(known.name, corrector, facts.outline.has_tests());
    if (is_open(known, corrector) &&
        tie_the_length(known, with_the_number_before(known, sizes, corrector), corrector, facts.outline))
      continue;
    if (!known.is_a_count && takes_only_the_samples_values(known, corrector, facts)) {
      make_a_choice_of(known.name, corrector);
      continue;
    }
    if (known.kind != Item::Kind::number || place == 0) continue;
    if (!known.is_a_count && is_open(known, corrector) && !corrector.has_stated(known, false))
      corrector.item_named(known.name).range.low.number = std::ranges::min(known.seen, {}, number_in<double>);
    treat_as_an_index(known, sizes, corrector, facts);
  }
  for (std::size_t place = 0; place < corrector.form.items().size(); ++place) {
    const Item known = *corrector.form.items()[place];
    start_at_one(known, corrector);
    take_every_digit(known, corrector, facts);
  }
}

}  // namespace rulefuzz::statement
