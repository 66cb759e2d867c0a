// Splits a description into lines of tokens.
#pragma once

#include "rulefuzz/described/description.hpp"

namespace rulefuzz::described {

struct Token {
  enum class Kind { number, name, text, letter, mark, end };
  Kind kind = Kind::end;
  std::string text;  // Without its quotes. `&&`, `||`, `!` and `**` come as `and`, `or`, `not` and `^`.
  Number number = 0;
  Position at;
};

struct SourceLine {
  std::size_t indent = 0;
  std::string text;
  std::vector<Token> tokens;  // The last is of kind `end`.
};

/// Leaves out blank lines and comments. Throws DescriptionError.
std::vector<SourceLine> split_lines(std::string_view text, Position start);

}  // namespace rulefuzz::described
