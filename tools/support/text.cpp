#include "rulefuzz/support/text.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace rulefuzz {
namespace {

struct Character {
  char32_t code = 0;
  std::size_t length = 0;  // 0 if the bytes are not UTF-8.
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return {};
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((text[i] & 0xC0) != 0x80) return {};
    code = code << 6 | (text[i] & 0x3F);
  }
  const bool overlong = code < (length == 4 ? 0x10000U : length == 3 ? 0x800U : 0x80U);
  return overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? Character{} : Character{code, length};
}

template <class Visit>
void visit_characters(std::string_view text, const Visit& visit) {
  while (!text.empty()) {
    const Character next = first_character(text);
    const std::string_view bytes = text.substr(0, std::max<std::size_t>(1, next.length));
    visit(next, bytes);
    text.remove_prefix(bytes.size());
  }
}

std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * 3, '\0');
  char* from = const_cast<char*>(bytes.data());
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread > 0) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

}  // namespace

bool is_utf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
  return bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[2] == 0) == (bytes[0] == 0) &&
         (bytes[3] == 0) == (bytes[1] == 0);
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  visit_characters(bytes,
                   [&](Character next, std::string_view as_is) { text += next.length == 0 ? "\xEF\xBF\xBD" : as_is; });
  return text;
}

std::string to_utf8(std::string_view bytes) {
  std::optional<std::string> text;
  if (is_utf16(bytes)) {
    text = converted(bytes, bytes[0] == '\xFE' || bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE");
  } else {
    bool valid = true;
    visit_characters(bytes, [&](Character next, std::string_view) { valid = valid && next.length > 0; });
    text = valid ? std::string(bytes) : converted(bytes, "CP949");
  }
  if (!text) text = valid_utf8(bytes);
  if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
  return std::move(*text);
}

std::string decode_text(std::string_view bytes) {
  std::string text = replaced(to_utf8(bytes), "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  if (text.ends_with('\x1A')) text.pop_back();
  return text;
}

std::string with_plain_spaces(std::string_view utf8) {
  std::string text;
  visit_characters(utf8, [&](Character next, std::string_view as_is) {
    const char32_t code = next.code;
    if ((code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF) return;
    text += code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000 ? " " : as_is;
  });
  return text;
}

std::string printable(std::string_view bytes, bool one_line) {
  std::string text;
  visit_characters(bytes, [&](Character next, std::string_view as_is) {
    const char32_t code = next.code;
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    const bool is_control =
        code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF || reorders;
    if (!is_control || (!one_line && (code == '\n' || code == '\t'))) {
      text += as_is;
      return;
    }
    for (const char byte : as_is) text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  });
  return text;
}

std::size_t display_width(std::string_view utf8) {
  std::size_t width = 0;
  visit_characters(utf8, [&](Character next, std::string_view) {
    const auto within = [&](char32_t first, char32_t last) { return next.code >= first && next.code <= last; };
    if (within(0x300, 0x36F) || within(0x1160, 0x11FF)) return;
    const bool wide =
        within(0x1100, 0x115F) || within(0x2E80, 0xD7A3) || within(0xFF01, 0xFF60) || next.code >= 0x1F300;
    width += wide ? 2 : 1;
  });
  return width;
}

std::string_view take_word(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && is_space(text[start])) ++start;
  std::size_t end = start;
  while (end < text.size() && !is_space(text[end])) ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
  return word;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::string_view next = take_word(words); !next.empty(); next = take_word(words)) {
    if (next == word) return true;
  }
  return false;
}

bool same_words(std::string_view a, std::string_view b) {
  if (a == b) return true;
  while (true) {
    const std::string_view word = take_word(a);
    if (word != take_word(b)) return false;
    if (word.empty()) return true;
  }
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (from.empty() || !contains(text, from)) return text;
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos; done = at + from.size()) {
    result.append(text, done, at - done).append(to);
  }
  return result.append(text, done);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

}  // namespace rulefuzz
