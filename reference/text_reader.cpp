#include "rulefuzz/reference/text_reader.hpp"

#include <charconv>

namespace rulefuzz {
namespace {

// The width of a space that editors and web pages put in pasted text, or 0.
std::size_t unicode_space_width(std::string_view rest) {
  if (rest.substr(0, 2) == "\xC2\xA0") return 2;
  const std::string_view three = rest.substr(0, 3);
  if (three.size() < 3) return 0;
  if (three >= "\xE2\x80\x80" && three <= "\xE2\x80\x8F") return 3;
  for (const char* space : {"\xEF\xBB\xBF", "\xE3\x80\x80", "\xE2\x80\xA8", "\xE2\x80\xAF", "\xE2\x81\xA0"}) {
    if (three == space) return 3;
  }
  return 0;
}

// In blocks of a fixed size, which compilers turn into vector code: every byte of a stream passes through here.
std::size_t count_newlines(std::string_view text) {
  constexpr std::size_t kBlock = 128;
  std::size_t count = 0;
  for (; text.size() >= kBlock; text.remove_prefix(kBlock)) {
    std::uint8_t in_block = 0;
    for (std::size_t i = 0; i < kBlock; ++i) in_block = static_cast<std::uint8_t>(in_block + (text[i] == '\n' ? 1 : 0));
    count += in_block;
  }
  for (const char c : text) count += c == '\n' ? 1 : 0;
  return count;
}

}  // namespace

Position Position::after(std::string_view text) const {
  Position end = *this;
  const std::size_t last_break = text.rfind('\n');
  if (last_break != std::string_view::npos) {
    end.line += count_newlines(text);
    end.column = 1;
    text.remove_prefix(last_break + 1);
  } else if (text.substr(0, 3) == "\xEF\xBB\xBF") {
    text.remove_prefix(3);
  }
  for (const char c : text) end.column += (c & 0xC0) == 0x80 ? 0 : 1;
  return end;
}

std::string quoted_word(std::string_view word) {
  constexpr std::size_t kShown = 24;
  return "'" + std::string(word.substr(0, kShown)) + (word.size() > kShown ? "...'" : "'");
}

std::size_t TextReader::space_width() const {
  const char c = text_[offset_];
  if (c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A') return 1;
  return (c & 0x80) != 0 ? unicode_space_width(text_.substr(offset_)) : 0;
}

void TextReader::skip_spaces() {
  while (offset_ < text_.size() && space_width() > 0) offset_ += space_width();
}

std::string_view TextReader::word(std::string_view what) {
  word_start_ = offset_;
  if (spacing_ == Spacing::lenient) {
    skip_spaces();
  } else if (!line_is_new_ && offset_ < text_.size()) {
    if (text_[offset_] != ' ') reject("expected one space, then " + std::string(what));
    ++offset_;
  }
  if (offset_ == text_.size()) reject("the input ends where " + std::string(what) + " should be");
  word_start_ = offset_;
  while (offset_ < text_.size() && space_width() == 0) ++offset_;
  if (offset_ == word_start_) reject("extra white space or a byte-order mark before " + std::string(what));
  line_is_new_ = false;
  return text_.substr(word_start_, offset_ - word_start_);
}

std::int64_t TextReader::integer(std::string_view what, std::int64_t low, std::int64_t high) {
  const std::string_view digits = word(what);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (end != digits.data() + digits.size()) {
    reject(std::string(what) + " must be a whole number, not " + quoted_word(digits));
  }
  if (error != std::errc() || value < low || value > high) {
    reject(std::string(what) + " must be in " + std::to_string(low) + ".." + std::to_string(high) + ", not " +
           quoted_word(digits));
  }
  if (spacing_ == Spacing::strict && digits != std::to_string(value)) {
    reject(std::string(what) + " must be written " + std::to_string(value) + ", not " + quoted_word(digits));
  }
  return value;
}

void TextReader::end_line() {
  if (spacing_ == Spacing::lenient) return;
  if (offset_ == text_.size() || text_[offset_] != '\n') {
    word_start_ = offset_;
    reject("the line must end here, with LF alone");
  }
  ++offset_;
  line_is_new_ = true;
}

bool TextReader::at_end() {
  if (spacing_ == Spacing::lenient) skip_spaces();
  return offset_ == text_.size();
}

bool TextReader::at_line_end() const {
  const std::size_t next = text_.find_first_not_of(" \t\r", offset_);
  return line_is_new_ || next == std::string_view::npos || text_[next] == '\n';
}

TextReader TextReader::ahead() const {
  TextReader rest(text_.substr(offset_), spacing_);
  rest.line_is_new_ = line_is_new_;
  return rest;
}

void TextReader::catch_up(const TextReader& ahead) {
  word_start_ = offset_ + ahead.word_start_;
  offset_ += ahead.offset_;
  line_is_new_ = ahead.line_is_new_;
}

void TextReader::end_input() {
  if (at_end()) return;
  word_start_ = offset_;
  reject("the input is complete, but more text follows");
}

void TextReader::reject(const std::string& rule) const {
  throw ParseError(Position{}.after(text_.substr(0, word_start_)), rule);
}

}  // namespace rulefuzz
