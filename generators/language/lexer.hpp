// Splits a description into lines of tokens.
// But for described.*, the language uses C++17 and the standard library only: exported validators carry a copy of it.
#pragma once

#include <string>
#include <vector>

#include "rulefuzz/reference/text_reader.hpp"

namespace rulefuzz::language {

/// Values have 64 bits, and expressions more, so that `a * b <= 10^18` can be asked.
__extension__ using Wide = __int128;

/// A mistake in the description, as opposed to one in an input.
class DescriptionError : public ParseError {
 public:
  using ParseError::ParseError;
  std::string file;  // That holds the description, where it is known.
};

struct Token {
  enum class Kind { number, name, text, letter, mark, end };
  Kind kind = Kind::end;
  std::string text;  // Without its quotes. `&&`, `||`, `!` and `**` come as `and`, `or`, `not` and `^`.
  Wide number = 0;   // Of a real, with its point left out.
  Wide unit = 1;     // 100 for a real with two places.
  Position at;

  [[nodiscard]] bool is_quoted() const { return kind == Kind::text || kind == Kind::letter; }
};

struct SourceLine {
  std::size_t indent = 0;
  std::string text;
  std::string comment;
  std::vector<Token> tokens;  // The last is of kind `end`.
};

/// Leaves out blank lines and comments. Throws DescriptionError.
std::vector<SourceLine> split_lines(std::string_view text, Position start);

}  // namespace rulefuzz::language
