#include "tools/referee/words.hpp"

#include <algorithm>
#include <cmath>

#include "tools/referee/results.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

std::optional<long double> real_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const std::optional<long double> value = number_in<long double>(word);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

bool is_whole_number(std::string_view word) { return word.find_first_not_of("-0123456789") == std::string_view::npos; }

// The place that it may have been rounded at, or 0. A short number is exact, or has lost the zeros of its six digits.
long double rounding_unit_of(std::string_view word) {
  constexpr std::size_t kFewestPlaces = 3;
  constexpr int kDefaultDigits = 6;  // Of printf's %g, and of a C++ stream.
  const long double size = std::abs(real_number(word).value_or(0));
  const std::string_view digits = word.substr(0, word.find_first_of("eE"));
  const std::size_t places = decimal_places_of(digits);
  if (digits == word && places >= kFewestPlaces) return std::pow(10.0L, -static_cast<long double>(places));
  if (size == 0 || std::ranges::count_if(digits, [](char c) { return c >= '0' && c <= '9'; }) > kDefaultDigits)
    return 0;
  return std::pow(10.0L, std::floor(std::log10(size)) + 1 - kDefaultDigits);
}

// The output has an error of its own, so it may lie a little beyond half a unit.
bool is_rounded_from(std::string_view right, std::string_view given) {
  constexpr long double kMostUnits = 0.9;
  const std::optional<long double> a = real_number(right);
  const std::optional<long double> b = real_number(given);
  return a && b && std::abs(*a - *b) <= kMostUnits * rounding_unit_of(right);
}

// What counts of the white space at the start of the text.
std::string leading_space(std::string_view text, Compare compare) {
  const std::string_view space = text.substr(0, text.find_first_not_of(" \t\r\n"));
  if (compare == Compare::exact) return std::string(space);
  if (space.size() == text.size()) return "";
  return std::string(std::ranges::count(space, '\n'), '\n').append(space.substr(space.rfind('\n') + 1));
}

// Prompts and labels are words with no digit, and may run into the answer.
bool has_answer_among_prompts(std::string_view expected, std::string_view actual) {
  std::string spaced(actual);
  std::ranges::replace_if(
      spaced,
      [](char c) {
        return contains(":=?>", {&c, 1});
      },
      ' ');
  std::string_view wanted = take_word(expected);
  bool has_prompts = false;
  for (const std::string_view word : words_of(spaced)) {
    if (word == wanted) {
      wanted = take_word(expected);
    } else if (real_number(word) && !contains(actual, std::string(word) + ":")) {
      return false;
    } else {
      has_prompts = true;
    }
  }
  return wanted.empty() && has_prompts;
}

bool has_same_words_in_any_order(std::string_view expected, std::string_view actual) {
  std::vector<std::string_view> right = words_of(expected);
  std::vector<std::string_view> given = words_of(actual);
  std::ranges::sort(right);
  std::ranges::sort(given);
  return right == given;
}

}  // namespace

bool words_are_alike(std::string_view right, std::string_view given, const WordRules& rules) {
  constexpr std::size_t kExactDigits = 18;
  if (right == given) return true;
  if (rules.ignores_case && lower_case(std::string(right)) == lower_case(std::string(given))) return true;
  const std::optional<long double> a = rules.tolerance ? real_number(right) : std::nullopt;
  const std::optional<long double> b = a ? real_number(given) : std::nullopt;
  if (!b) return false;
  const long double allowed =
      std::max<long double>(rules.tolerance->absolute, rules.tolerance->relative * std::abs(*a));
  // Long whole numbers may differ by more than that, and still round to one real.
  if (allowed < 1 && right.size() > kExactDigits && is_whole_number(right) && is_whole_number(given)) return false;
  return std::abs(*a - *b) <= allowed * (1 + 1e-9L);
}

bool are_alike(std::string_view expected, std::string_view actual, const WordRules& rules) {
  if (rules.compares_nothing) return true;
  if (rules.result) return results_are_alike(expected, actual, rules);
  if (rules.any_order != AnyOrder::no) {
    WordRules ordered = rules;
    ordered.any_order = AnyOrder::no;
    return are_alike(with_lines_in_order(expected, rules), with_lines_in_order(actual, rules), ordered);
  }
  while (true) {
    if (rules.compare != Compare::tokens &&
        leading_space(expected, rules.compare) != leading_space(actual, rules.compare))
      return false;
    const std::string_view right = take_word(expected);
    if (!words_are_alike(right, take_word(actual), rules)) return false;
    if (right.empty()) return true;
  }
}

bool is_a_rounding_of(std::string_view expected, std::string_view actual) {
  return std::ranges::equal(words_of(expected), words_of(actual), [](std::string_view right, std::string_view given) {
    return right == given || is_rounded_from(right, given);
  });
}

std::string with_one_more_place(std::string_view text) {
  const bool has_a_point = contains(text, ".");
  for (const std::string_view word : words_of(text)) {
    if (!real_number(word) || (has_a_point && is_whole_number(word))) continue;
    const std::size_t end = std::min(word.find_first_of("eE"), word.size());
    return std::string(text).insert(word.data() - text.data() + end, contains(word, ".") ? "0" : ".0");
  }
  return std::string(text);
}

std::string hint_on_form(std::string_view expected, std::string_view actual, const WordRules& rules) {
  constexpr double kUsualTolerance = 1e-4;
  WordRules looser = rules;
  looser.compare = Compare::tokens;
  if (are_alike(expected, actual, looser))
    return "the white space differs, which this judge minds; if it does not, pass --compare tokens";
  looser.ignores_case = true;
  if (are_alike(expected, actual, looser))
    return "only the letter case differs; if the judge ignores that, pass --ignore-case";
  looser.tolerance = Tolerance{kUsualTolerance};
  if (!rules.tolerance && (contains(expected, ".") || contains(actual, ".")) && are_alike(expected, actual, looser))
    return "the numbers differ only in their form or last places; if the judge allows an error, pass --tolerance 1e-6, "
           "or the statement's own";
  WordRules unordered = rules;
  unordered.any_order = AnyOrder::items;
  if (are_alike(expected, actual, unordered)) return "only the order differs; if any order is right, pass --any-order";
  unordered.any_order = AnyOrder::deep;
  if (rules.result && are_alike(expected, actual, unordered))
    return "only the order differs, within the items too; if any order is right, pass --any-order=deep";
  if (rules.result) return "";
  if (has_same_words_in_any_order(expected, actual))
    return "the same words come in another order; if several answers are right, pass a --checker";
  if (!trimmed(expected).empty() && has_answer_among_prompts(expected, actual))
    return "the answer is there, but among prompts or labels; print the answer alone, or pass a --checker that allows "
           "them";
  return "";
}

}  // namespace rulefuzz
