#include "tools/inputs/statement/spelling.hpp"

#include <fmt/core.h>

#include "generators/language/expression.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// A length that is given is mostly that of a row of digits, which may start with any.
bool is_a_numeral(const guess::Item& word, const Facts& facts) {
  return contains(word.letters, "0") && word.letters.find_first_not_of("0123456789ABCDEF-") == std::string::npos &&
         (word.range.low != word.range.high || word.range.high.expression.empty() ||
          facts.the_input_speaks_of(kSignsOfNoLeadingZero));
}

// A few marks among letters or digits are signs, dots and operators. Marks alone are the cells of a picture.
std::string punctuation_of(const guess::Item& word) {
  constexpr std::size_t kMostMarks = 4;
  std::string marks;
  std::ranges::copy_if(word.letters, std::back_inserter(marks), is_a_mark);
  const bool is_plain = marks.size() <= kMostMarks && marks.size() < word.letters.size() && !contains(marks, "'");
  return is_plain ? marks : "";
}

bool has_a_pair_of_brackets(const guess::Item& word) {
  for (std::size_t pair = 0; pair < language::kBrackets.size(); pair += 2) {
    if (contains(word.letters, language::kBrackets.substr(pair, 2))) return true;
  }
  return false;
}

// Fewer would take turns by chance.
bool mixes_numbers_and_signs(const guess::Item& words) {
  constexpr std::size_t kFewest = 5;
  const auto is_a_digit = [](char letter) { return std::isdigit(letter & 0x7F) != 0; };
  const std::string letters = joined(words.seen, "");
  return (words.is_one_word() ? letters.size() : words.times_seen) >= kFewest &&
         std::ranges::any_of(letters, is_a_digit) && !std::ranges::all_of(letters, is_a_digit);
}

void lengthen_past_its_sign(const guess::Item& word, Corrector& corrector) {
  if (number_in<int>(word.range.low.number) < 2)
    corrector.attempt([&] { corrector.item_named(word.name).range.low.number = "2"; });
}

}  // namespace

void try_numbers_and_signs_in_turn(const guess::Item& words, Corrector& corrector) {
  if (!mixes_numbers_and_signs(words)) return;
  const bool is_a_grid = words.sizes.size() == 2;
  const std::string places = is_a_grid ? fmt::format("i in 0..{}-1 for j in 0..{}-1", words.sizes[0], words.sizes[1])
                                       : fmt::format("i in 0..len({})-1", words.name);
  const bool is_a_column = !words.is_a_list() && !words.is_one_word();
  // Digits and letters may take turns by chance, as in "a1b2c".
  const bool has_signs = std::ranges::any_of(joined(words.seen, ""), is_a_mark);
  for (const int first : {0, 1}) {
    const std::string in_turn = fmt::format("all(('0' <= {}{} < ':') == ({} % 2 == {}) for {})", words.name,
                                            is_a_grid ? "[i][j]" : "[i]", is_a_grid ? "(i+j)" : "i", first, places);
    if (corrector.presume(in_turn, {words.name}, has_signs ? kIfHintedAt : kIfOftenChance, is_a_column)) return;
  }
}

void add_habits_of_spelling(const guess::Item& word, Corrector& corrector, const Facts& facts) {
  const auto keeps = [&](std::string_view rule, std::size_t samples_to_be_firm, const std::string& letter = "") {
    return corrector.presume(fmt::format(fmt::runtime(rule), word.name, letter), {word.name}, samples_to_be_firm);
  };
  const auto holds = [&](std::string_view rule, const std::string& letter = "") { return keeps(rule, kNever, letter); };
  if (is_a_numeral(word, facts)) {
    const std::size_t firm = facts.the_input_speaks_of(kSignsOfANumeral) ? kIfHintedAt : kNever;
    if (!keeps("{0}[0] != '0'", firm)) keeps("{0}[0] != '0' or len({0}) == 1", firm);
    if (contains(word.letters, "-")) keeps("{0}[0] != '-' or (len({0}) > 1 and {0}[1] != '0')", firm);
  }
  if (corrector.form.calling) return;
  if (has_a_pair_of_brackets(word) && keeps("balanced({0})", kIfOftenChance)) return;
  if (contains(word.letters, "a") && contains(word.letters, "A") && word.times_seen > 2 &&
      holds("'A' <= {0}[0] <= 'Z'"))
    holds("all({0}[i] >= 'a' for i in 1..len({0})-1)");
  // As in "+ham" and "-olives".
  std::vector<std::string> starts;
  for (const char letter : punctuation_of(word)) starts.push_back(word.name + "[0] == " + guess::as_a_literal(letter));
  if (!starts.empty() && word.times_seen > 2 && keeps("{1}", kIfSeldomChance, joined(starts, " or ")))
    lengthen_past_its_sign(word, corrector);
  for (const char letter : punctuation_of(word)) {
    const std::string mark = guess::as_a_literal(letter);
    holds("{0}[0] != {1}", mark);
    if (holds("all({0}[i] != {1} for i in 1..len({0})-1)", mark)) continue;
    holds("{0}[len({0})-1] != {1}", mark);
    holds("all({0}[i] != {1} or {0}[i-1] != {1} for i in 1..len({0})-1)", mark);
  }
}

}  // namespace rulefuzz::statement
