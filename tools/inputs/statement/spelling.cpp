#include "tools/inputs/statement/spelling.hpp"

#include <fmt/core.h>

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// A length that is given is that of a row of digits, which may start with any.
bool is_a_numeral(const guess::Item& word) {
  return contains(word.letters, "0") && word.letters.find_first_not_of("0123456789ABCDEF-") == std::string::npos &&
         (word.range.low != word.range.high || word.range.high.expression.empty());
}

// A few marks among letters or digits are signs, dots and operators. Marks alone are the cells of a picture.
std::string punctuation_of(const guess::Item& word) {
  constexpr std::size_t kMostMarks = 4;
  std::string marks;
  std::ranges::copy_if(word.letters, std::back_inserter(marks), is_a_mark);
  const bool is_plain = marks.size() <= kMostMarks && marks.size() < word.letters.size() && !contains(marks, "'");
  return is_plain ? marks : "";
}

}  // namespace

void add_habits_of_spelling(const guess::Item& word, Corrector& corrector) {
  const auto holds = [&](std::string_view rule, const std::string& letter = "") {
    return corrector.require(fmt::format(fmt::runtime(rule), word.name, letter), {word.name}, false);
  };
  if (is_a_numeral(word)) {
    if (!holds("{0}[0] != '0'")) holds("{0}[0] != '0' or len({0}) == 1");
    if (contains(word.letters, "-")) holds("{0}[0] != '-' or (len({0}) > 1 and {0}[1] != '0')");
  }
  if (corrector.form.calling) return;
  const bool has_brackets = contains_any(word.letters, {"()", "[]", "{}", "<>"});
  if (has_brackets && holds("balanced({0})")) return;
  if (contains(word.letters, "a") && contains(word.letters, "A") && word.times_seen > 2 &&
      holds("'A' <= {0}[0] <= 'Z'"))
    holds("all({0}[i] >= 'a' for i in 1..len({0})-1)");
  for (const char letter : punctuation_of(word)) {
    const std::string mark = guess::as_a_literal(letter);
    holds("{0}[0] != {1}", mark);
    if (holds("all({0}[i] != {1} for i in 1..len({0})-1)", mark)) continue;
    holds("{0}[len({0})-1] != {1}", mark);
    holds("all({0}[i] != {1} or {0}[i-1] != {1} for i in 1..len({0})-1)", mark);
  }
}

}  // namespace rulefuzz::statement
