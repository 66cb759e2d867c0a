// Text from outside: its encodings, its words, and safe ways to show it.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rulefuzz {

bool is_utf16(std::string_view bytes);
/// UTF-8 from UTF-8, UTF-16 or CP949, with no byte-order mark. Bytes that fit none become U+FFFD.
std::string to_utf8(std::string_view bytes);
/// As to_utf8(), with LF for every line ending.
std::string decode_text(std::string_view bytes);
/// Makes no-break and other wide spaces plain ones, and drops those of no width.
std::string with_plain_spaces(std::string_view utf8);
/// Replaces what is not UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view bytes);
/// Shows control codes and stray bytes as \x1b does. Keeps tabs and newlines unless `one_line`.
std::string printable(std::string_view bytes, bool one_line = false);
/// In terminal columns.
std::size_t display_width(std::string_view utf8);

/// Takes the first word off `text`; empty when there is none.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> words_of(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
/// Whether `word` is among `words`, which have spaces between them.
bool is_one_of(std::string_view word, std::string_view words);
bool same_words(std::string_view a, std::string_view b);

/// Nothing unless all of `text` is one number that fits the type.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

inline std::size_t decimal_places_of(std::string_view number) {
  const std::size_t point = number.find('.');
  return point == std::string_view::npos ? 0 : number.size() - point - 1;
}

std::string_view trimmed(std::string_view text);
inline std::string with_final_newline(std::string text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}
std::string lower_case(std::string text);
/// A name that is safe in any file system and judge: lower-case letters and digits.
std::string short_name(const std::string& name);
/// The start of a name, in any script, with _ for every mark but the dot.
std::string safe_file_name(std::string_view name);
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
inline bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) { return contains(text, part); });
}

}  // namespace rulefuzz
