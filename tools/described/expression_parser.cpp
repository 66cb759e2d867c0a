#include "rulefuzz/described/expression_parser.hpp"

#include <algorithm>

namespace rulefuzz::described {

Expression constant(Number number, Position at) {
  Expression made;
  made.number = number;
  made.at = at;
  return made;
}

// Constants are worked out here, so that their mistakes show at once.
Expression operation(const std::string& text, Position at, std::vector<Expression> operands) {
  Expression made = constant(0, at);
  made.kind = Expression::Kind::operation;
  made.text = text;
  made.operands = std::move(operands);
  const auto is_constant = [](const Expression& operand) { return operand.kind == Expression::Kind::number; };
  if (!std::all_of(made.operands.begin(), made.operands.end(), is_constant)) return made;
  const auto value = evaluate(made, {});
  if (!value) throw DescriptionError(at, "this has no value");
  return constant(*value, made.operands[0].at);
}

const Token& LineParser::peek(std::size_t ahead) const { return tokens_[std::min(next_ + ahead, tokens_.size() - 1)]; }

const Token& LineParser::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool LineParser::accept(std::string_view text) {
  const bool found = (peek().kind == Token::Kind::mark || peek().kind == Token::Kind::name) && peek().text == text;
  if (found) ++next_;
  return found;
}

void LineParser::expect(std::string_view text) {
  if (!accept(text)) fail(quoted_word(text));
}

void LineParser::fail(const std::string& expected) const {
  throw DescriptionError(
      peek().at, "expected " + expected + (at_end() ? " before the line ends" : ", not " + quoted_word(peek().text)));
}

Expression LineParser::chain(std::initializer_list<std::string_view> operators, Expression (LineParser::*operand)()) {
  Expression left = (this->*operand)();
  while (true) {
    const Token& mark = peek();
    if (std::none_of(operators.begin(), operators.end(), [this](std::string_view text) { return accept(text); }))
      return left;
    left = operation(mark.text, mark.at, {left, (this->*operand)()});
  }
}

Expression LineParser::condition() { return chain({"or"}, &LineParser::conjunction); }
Expression LineParser::conjunction() { return chain({"and"}, &LineParser::negation); }
Expression LineParser::arithmetic() { return chain({"+", "-"}, &LineParser::product); }
Expression LineParser::product() { return chain({"*", "/", "%"}, &LineParser::signed_power); }

Expression LineParser::negation() {
  const Position at = peek().at;
  return accept("not") ? operation("not", at, {negation()}) : comparison();
}

// a < b <= c means what it does in mathematics.
Expression LineParser::comparison() {
  Expression left = arithmetic();
  std::optional<Expression> all;
  while (true) {
    const Token& mark = peek();
    if (!accept("==") && !accept("!=") && !accept("<") && !accept("<=") && !accept(">") && !accept(">="))
      return all.value_or(left);
    // The middle operand is copied, so brackets within it could double the tree again and again.
    if (all && ++chained_ > 6) throw DescriptionError(mark.at, "too many chained comparisons; join them with `and`");
    Expression right = arithmetic();
    const Expression link = operation(mark.text, mark.at, {left, right});
    all = all ? operation("and", mark.at, {*all, link}) : link;
    left = std::move(right);
  }
}

Expression LineParser::signed_power() {
  const Position at = peek().at;
  if (accept("-")) return operation("-", at, {constant(0, at), signed_power()});
  Expression base = atom();
  const Position mark = peek().at;
  return accept("^") ? operation("^", mark, {base, signed_power()}) : base;
}

Expression LineParser::atom() {
  if (accept("(")) {
    Expression inner = condition();
    expect(")");
    return inner;
  }
  const Token& token = peek();
  const bool is_letter =
      token.kind == Token::Kind::letter || (token.kind == Token::Kind::text && token.text.size() == 1);
  if (is_letter) return constant(static_cast<unsigned char>(take().text[0]), token.at);
  if (token.kind == Token::Kind::number) return constant(take().number, token.at);
  if (token.kind != Token::Kind::name) fail("a number or a name");
  take();
  return accept("(") ? call(token) : name(token, false);
}

Expression LineParser::call(const Token& function) {
  const std::string& text = function.text;
  const bool is_extreme = text == "min" || text == "max";
  std::vector<Expression> operands;
  if (text == "sum" || text == "len" || text == "count" || (is_extreme && peek(1).text == ")")) {
    if (peek().kind != Token::Kind::name) fail("a name");
    operands.push_back(name(take(), true));
  } else if (is_extreme || text == "abs") {
    operands.push_back(arithmetic());
    if (is_extreme && peek().text != ",") fail("a comma");
  } else {
    throw DescriptionError(function.at,
                           "unknown function " + quoted_word(text) + "; there are min, max, abs, sum, len and count");
  }
  if (text == "count" || (is_extreme && peek().text == ",")) {
    expect(",");
    operands.push_back(arithmetic());
  }
  while (is_extreme && accept(",")) operands = {operation(text, function.at, operands), arithmetic()};
  expect(")");
  return operation(text, function.at, operands);
}

Expression LineParser::name(const Token& token, bool whole) {
  const auto found = names_.find(token.text);
  if (found == names_.end())
    throw DescriptionError(token.at,
                           "unknown name " + quoted_word(token.text) + "; a name must be described before it is used");
  const Meaning& meaning = found->second;
  Expression made = constant(0, token.at);
  made.kind = Expression::Kind::name;
  made.text = token.text;
  made.item = meaning.item;
  made.path = meaning.path;
  while (!whole && accept("[")) {
    made.operands.push_back(arithmetic());
    expect("]");
  }
  if (whole) return made;
  if (!meaning.path.empty() && made.operands.size() == meaning.dimensions) {
    used_repeated_name = true;
  } else if (made.operands.size() != meaning.dimensions + (meaning.path.empty() ? 0 : 1) ||
             (!meaning.path.empty() && meaning.dimensions > 0)) {
    throw DescriptionError(token.at,
                           quoted_word(token.text) + " takes " + std::to_string(meaning.dimensions) + " indices");
  }
  return made;
}

}  // namespace rulefuzz::described
