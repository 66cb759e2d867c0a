// Reads the tokens of one line, and the expressions among them.
#pragma once

#include <map>

#include "generators/language/expression.hpp"

namespace rulefuzz::language {

/// What the lines so far have named.
struct Glossary {
  std::map<std::string, Name> names;
  std::vector<std::string> words;  // All that the description quotes, sorted.

  /// In kWordUnit.
  [[nodiscard]] Wide value_of(const std::string& word) const;
};

struct Range {
  Expression low;
  Expression high;
};

class LineParser {
 public:
  LineParser(const SourceLine& line, const Glossary& glossary) : source(line), glossary_(glossary) {}

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  [[nodiscard]] bool sees(std::string_view text, std::size_t ahead = 0) const;
  /// Takes the next token if it is this mark or word.
  bool accept(std::string_view text);
  /// The same for a word that starts a statement. These are not reserved: `if = 1..5` describes a number.
  bool accept_statement(std::string_view word) { return !sees("=", 1) && !sees("[", 1) && accept(word); }
  /// The same for a word such as `sorted`, unless the user has given that name to something.
  bool accept_keyword(const std::string& word) { return glossary_.names.count(word) == 0 && accept(word); }
  void expect(std::string_view text);
  const Token& expect_name();
  [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }
  void expect_end() const;
  [[noreturn]] void fail(const std::string& expected) const;

  /// It may use a name of a finished repeat as a single value.
  Expression condition();
  /// These may not.
  Expression value();
  Expression whole_number();
  /// `low..high` or one value, with both ends in one unit.
  Range range();

  const SourceLine& source;

 private:
  using Operators = std::initializer_list<std::pair<std::string_view, Op>>;
  std::optional<Op> accept_any(Operators operators);
  Expression chain(Operators operators, Expression (LineParser::*operand)());
  Expression conjunction();
  Expression negation();
  Expression comparison();
  Expression arithmetic();
  Expression product();
  Expression signed_power();
  Expression atom();
  Expression call(const Token& function);
  Expression argument(bool may_be_whole);
  Expression name(const Token& token, bool is_whole);

  const Glossary& glossary_;
  std::vector<std::string> indices_;  // Of the `for`s at hand.
  std::size_t next_ = 0;
  int chained_ = 0;
};

inline constexpr const char* kManyValues =
    "a name from inside a repeat or a branch has no one value here; use sum(), min() or max()";

}  // namespace rulefuzz::language
