// A source as tokens, with their lines and their brackets paired. No grammar is known here.
#pragma once

#include <algorithm>

#include "tools/judge/adapter.hpp"

namespace rulefuzz::mutants {

/// Of two places or two lines, in either order.
constexpr std::size_t distance_between(std::size_t one, std::size_t other) {
  return std::max(one, other) - std::min(one, other);
}

/// Places are indices of tokens. One that is out of range stands for an empty token.
class Code {
 public:
  Code(std::string text, const judge::Syntax& language);
  Code(const Code&) = delete;
  Code& operator=(const Code&) = delete;

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] std::string_view operator[](std::size_t at) const { return at < size() ? tokens_[at].text : ""; }
  /// `words` have spaces between them.
  [[nodiscard]] bool is(std::size_t at, std::string_view words) const;
  [[nodiscard]] std::size_t start(std::size_t at) const { return tokens_[at].offset; }
  [[nodiscard]] std::size_t end(std::size_t at) const { return start(at) + tokens_[at].text.size(); }
  [[nodiscard]] std::string text(std::size_t first, std::size_t last) const {
    return source.substr(start(first), end(last) - start(first));
  }
  /// From 1.
  [[nodiscard]] std::size_t line(std::size_t at) const { return at < size() ? lines_[at] : 0; }
  /// The other bracket of a pair. Any other token is its own partner.
  [[nodiscard]] std::size_t partner(std::size_t at) const { return at < size() ? partners_[at] : at; }
  /// The next token that is not within this one's brackets.
  [[nodiscard]] std::size_t after(std::size_t at) const { return std::max(at, partner(at)) + 1; }

  [[nodiscard]] bool is_word(std::size_t at) const;
  /// A word that is no keyword.
  [[nodiscard]] bool is_name(std::size_t at) const;
  [[nodiscard]] bool is_number(std::size_t at) const;
  [[nodiscard]] bool is_string(std::size_t at) const;
  [[nodiscard]] bool is_assignment(std::size_t at) const { return is(at, "= += -= *= /= %= |= &= ^= //= <<= >>= :="); }
  /// Whether it is on a line for the preprocessor.
  [[nodiscard]] bool is_directive(std::size_t at) const { return at < size() && directives_[at]; }
  /// Whether a < or > belongs to a type such as vector<int>.
  [[nodiscard]] bool is_angle_bracket(std::size_t at) const;

  const std::string source;
  const judge::Syntax syntax;

 private:
  void join_tokens();

  std::vector<judge::Token> tokens_;
  std::vector<std::size_t> lines_;
  std::vector<std::size_t> partners_;
  std::vector<bool> directives_;
};

}  // namespace rulefuzz::mutants
