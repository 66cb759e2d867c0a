#include "tools/report/contrast.hpp"

#include <fmt/core.h>

#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

bool differ_only_in_spacing(const Counterexample& example) {
  return example.has_expected && example.expected != example.actual && same_words(example.expected, example.actual);
}

std::string with_spacing_drawn(const std::string& text) {
  return replaced(replaced(replaced(replaced(text, " ", "·"), "\t", "→"), "\r", "␍"), "\n", "↵\n");
}

// Where the first word that differs starts to, in each.
std::pair<std::size_t, std::size_t> first_difference(std::string_view expected, std::string_view actual) {
  std::string_view rights = expected;
  std::string_view givens = actual;
  while (true) {
    const std::string_view right = take_word(rights);
    const std::string_view given = take_word(givens);
    if (right == given && !right.empty()) continue;
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(right, given).in1 - right.begin());
    return {expected.size() - rights.size() - right.size() + shared,
            actual.size() - givens.size() - given.size() + shared};
  }
}

std::size_t start_of_letter(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80) --at;
  return at;
}

// Korean is told apart at a glance. Other letters may be invisible, or be the twins of Latin ones.
void spell_out_letter_at(std::size_t at, std::string& text) {
  const std::size_t start = start_of_letter(text, at);
  if (start >= text.size() || (text[start] & 0x80) == 0 || contains("\xEA\xEB\xEC\xED", text.substr(start, 1))) return;
  std::string bytes;
  std::size_t end = start;
  do {
    bytes += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[end]));
  } while (++end < text.size() && (text[end] & 0xC0) == 0x80);
  text.replace(start, end - start, bytes);
}

// `most` bytes of the text, with the place `at` among them.
std::string window(std::string_view text, std::size_t at, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  const std::size_t start = at < most * 3 / 4 ? 0 : start_of_letter(text, at - most / 4);
  const std::size_t end = start_of_letter(text, std::min(text.size(), start + most));
  return (start > 0 ? "... " : "") + std::string(text.substr(start, end - start)) + (end < text.size() ? " ..." : "");
}

std::string with_long_lines_cut(std::string_view text, std::size_t at, std::size_t longest) {
  std::string shown;
  for (const std::string_view line : lines_of(text)) {
    const auto start = static_cast<std::size_t>(line.data() - text.data());
    shown += window(line, at >= start && at <= start + line.size() ? at - start : 0, longest) + '\n';
  }
  return shown;
}

using Cut = std::string (*)(std::string_view text, std::size_t at, std::size_t most);

Contrast contrast_cut_by(Cut cut, const Counterexample& example, std::size_t most) {
  Contrast shown{example.expected, example.actual};
  const bool draws_spacing = differ_only_in_spacing(example);
  if (draws_spacing) shown = {with_spacing_drawn(shown.expected), with_spacing_drawn(shown.actual)};
  const auto [in_expected, in_actual] = first_difference(shown.expected, shown.actual);
  if (example.has_expected && !draws_spacing) {
    spell_out_letter_at(in_expected, shown.expected);
    spell_out_letter_at(in_actual, shown.actual);
  }
  return {printable(cut(shown.expected, in_expected, most)), printable(cut(shown.actual, in_actual, most))};
}

}  // namespace

std::size_t first_wrong_line(const Counterexample& example) {
  const std::vector<std::string_view> right = lines_of(example.expected);
  const std::vector<std::string_view> given = lines_of(example.actual);
  const auto first_that_is_not = [&](const auto& is_same) {
    return static_cast<std::size_t>(std::ranges::mismatch(right, given, is_same).in1 - right.begin());
  };
  if (!differ_only_in_spacing(example)) return first_that_is_not(same_words);
  const std::size_t by_bytes = first_that_is_not(std::equal_to{});
  // Where all lines are the same, it is the last one's end that differs.
  return by_bytes == right.size() && right.size() == given.size() && by_bytes > 0 ? by_bytes - 1 : by_bytes;
}

Contrast contrast_of(const Counterexample& example, std::size_t longest_line) {
  return contrast_cut_by(with_long_lines_cut, example, longest_line);
}

Contrast brief_contrast_of(const Counterexample& example, std::size_t most_bytes) {
  return contrast_cut_by(window, example, most_bytes);
}

}  // namespace rulefuzz::report
