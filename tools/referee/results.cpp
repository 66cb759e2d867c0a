#include "tools/referee/results.hpp"

#include <algorithm>
#include <cmath>

#include "tools/support/text.hpp"
#include "tools/support/values.hpp"

namespace rulefuzz {
namespace {

// Numbers go by value, so that two which agree within a tolerance land in the same place.
bool comes_before(const Value& first, const Value& second) {
  if (first.kind != second.kind) return first.kind < second.kind;
  if (first.is_list()) return std::ranges::lexicographical_compare(first.items, second.items, comes_before);
  const auto rank = [](const Value& value) {
    const long double number = value.kind == Value::Kind::number ? number_in<long double>(value.text).value_or(0) : 0;
    const bool may_be_rounded = std::abs(number) > 1e18L;
    return std::pair(number, value.kind != Value::Kind::number || may_be_rounded ? std::string_view(value.text) : "");
  };
  return rank(first) < rank(second);
}

void put_in_order(Value& value, AnyOrder order) {
  if (order == AnyOrder::no) return;
  for (Value& item : value.items) put_in_order(item, order == AnyOrder::deep ? order : AnyOrder::no);
  std::ranges::stable_sort(value.items, comes_before);
}

// Where no source declares the type, a number is a real if it looks like one. JavaScript writes 2.0 as 2.
bool numbers_are_alike(const Value& right, const Value& given, WordRules rules) {
  constexpr double kUsualError = 1e-5;
  using Kind = judge::Type::Kind;
  const long double number = number_in<long double>(given.text).value_or(0);
  const bool looks_real = !right.is_whole() || number != std::floor(number);
  const bool is_real = rules.result == Kind::real || (rules.result != Kind::integer && looks_real);
  if (!rules.tolerance) rules.tolerance = Tolerance{is_real ? kUsualError : 0};
  return words_are_alike(right.text, given.text, rules);
}

bool values_are_alike(const Value& right, const Value& given, const WordRules& rules) {
  if (right.kind != given.kind) return false;
  if (right.kind == Value::Kind::number) return right.text == given.text || numbers_are_alike(right, given, rules);
  if (!right.is_list()) return words_are_alike(right.text, given.text, {.ignores_case = rules.ignores_case});
  return std::ranges::equal(right.items, given.items, [&](const Value& first, const Value& second) {
    return values_are_alike(first, second, rules);
  });
}

}  // namespace

bool results_are_alike(std::string_view expected, std::string_view actual, const WordRules& rules) {
  std::optional<Value> right = value_in(expected);
  std::optional<Value> given = value_in(actual);
  if (!right || !given) return trimmed(expected) == trimmed(actual);
  put_in_order(*right, rules.any_order);
  put_in_order(*given, rules.any_order);
  return values_are_alike(*right, *given, rules);
}

std::string with_lines_in_order(std::string_view output, const WordRules& rules) {
  std::vector<std::pair<Value, std::string_view>> lines;
  for (const std::string_view line : lines_of(output)) {
    Value words = Value::list_of({});
    for (const std::string_view word : words_of(line)) {
      const bool is_number = std::isfinite(number_in<double>(word).value_or(NAN));
      words.items.push_back({is_number ? Value::Kind::number : Value::Kind::text,
                             rules.ignores_case ? lower_case(std::string(word)) : std::string(word)});
    }
    put_in_order(words, rules.any_order == AnyOrder::deep ? AnyOrder::items : AnyOrder::no);
    if (!words.items.empty()) lines.emplace_back(std::move(words), line);
  }
  std::ranges::sort(lines, [](const auto& first, const auto& second) {
    return comes_before(first.first, second.first) ||
           (!comes_before(second.first, first.first) && first.second < second.second);
  });
  // A word that no output holds ends each line, so that words cannot pass from one to the next.
  const std::string_view end_of_line("\n\0\n", 3);
  std::string text;
  for (const auto& [words, line] : lines) {
    if (rules.any_order == AnyOrder::deep) {
      for (const Value& word : words.items) text += word.text + ' ';
    } else {
      text += line;
    }
    text += end_of_line;
  }
  return text;
}

}  // namespace rulefuzz
