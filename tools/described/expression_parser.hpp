// Reads the tokens of one line, and the expressions among them.
#pragma once

#include <map>

#include "rulefuzz/described/lexer.hpp"

namespace rulefuzz::described {

/// What a name stands for at some point of the description.
struct Meaning {
  std::size_t item = 0;
  std::vector<std::size_t> path;
  std::size_t dimensions = 0;
};
using Names = std::map<std::string, Meaning>;

class LineParser {
 public:
  LineParser(const SourceLine& line, const Names& names) : tokens_(line.tokens), names_(names) {}

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  /// Takes the next token if it is this mark or word.
  bool accept(std::string_view text);
  void expect(std::string_view text);
  [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }
  [[noreturn]] void fail(const std::string& expected) const;

  Expression condition();
  Expression arithmetic();

  /// Set if a name from a finished repeat was used as a single value.
  bool used_repeated_name = false;

 private:
  Expression chain(std::initializer_list<std::string_view> operators, Expression (LineParser::*operand)());
  Expression conjunction();
  Expression negation();
  Expression comparison();
  Expression product();
  Expression signed_power();
  Expression atom();
  Expression call(const Token& function);
  Expression name(const Token& token, bool whole);

  const std::vector<Token>& tokens_;
  const Names& names_;
  std::size_t next_ = 0;
  int chained_ = 0;
};

Expression constant(Number number, Position at);
Expression operation(const std::string& text, Position at, std::vector<Expression> operands);

}  // namespace rulefuzz::described
