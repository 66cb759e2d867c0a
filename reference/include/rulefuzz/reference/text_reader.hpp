// Reads judge input word by word, and says where it breaks a rule.
// C++17 and the standard library only: exported validators carry a copy of this file and its source.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace rulefuzz {

struct Position {
  std::size_t line = 1;
  std::size_t column = 1;

  /// The position reached by reading `text` from here.
  [[nodiscard]] Position after(std::string_view text) const;
  /// Where `inner` lies, if it is a position in text that starts here.
  [[nodiscard]] Position then(Position inner) const {
    return {line + inner.line - 1, inner.line == 1 ? column + inner.column - 1 : inner.column};
  }
};

class ParseError : public std::runtime_error {
 public:
  ParseError(Position where, const std::string& rule) : std::runtime_error(rule), position(where) {}
  Position position;
};

/// `strict` is the judge's own form: single spaces, LF, one final newline, no leading zeros.
enum class Spacing { lenient, strict };

class TextReader {
 public:
  explicit TextReader(std::string_view text, Spacing spacing = Spacing::lenient) : text_(text), spacing_(spacing) {}

  /// `what` names the value in errors.
  std::string_view word(std::string_view what);
  std::int64_t integer(std::string_view what, std::int64_t low, std::int64_t high);
  /// Takes all that is left.
  std::string_view rest() { return text_.substr(std::exchange(offset_, text_.size())); }
  void end_line();
  void end_input();
  bool at_end();
  /// Whether no word follows on this line.
  [[nodiscard]] bool at_line_end() const;
  /// A reader of what is left, to try a reading with. Its errors cost little, as their positions count from here.
  [[nodiscard]] TextReader ahead() const;
  /// Moves on as far as a reader from ahead() has.
  void catch_up(const TextReader& ahead);
  [[nodiscard]] bool is_strict() const { return spacing_ == Spacing::strict; }
  [[nodiscard]] std::size_t offset() const { return offset_; }

  /// Throws a ParseError at the word read last.
  [[noreturn]] void reject(const std::string& rule) const;

 private:
  [[nodiscard]] std::size_t space_width() const;
  void skip_spaces();

  std::string_view text_;
  Spacing spacing_;
  std::size_t offset_ = 0;
  std::size_t word_start_ = 0;
  bool line_is_new_ = true;
};

/// A word of the input, short enough for a message.
std::string quoted_word(std::string_view word);

}  // namespace rulefuzz
