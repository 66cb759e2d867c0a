#include "generators/language/line_parser.hpp"

#include <algorithm>
#include <limits>

namespace rulefuzz::language {

Wide Glossary::value_of(const std::string& word) const {
  const auto rank = std::lower_bound(words.begin(), words.end(), word) - words.begin();
  return static_cast<unsigned char>(word[0]) * kWordUnit + (word.size() > 1 ? 1 + rank : 0);
}

const Token& LineParser::peek(std::size_t ahead) const {
  return source.tokens[std::min(next_ + ahead, source.tokens.size() - 1)];
}

const Token& LineParser::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool LineParser::sees(std::string_view text, std::size_t ahead) const {
  return !peek(ahead).is_quoted() && peek(ahead).text == text;
}

bool LineParser::accept(std::string_view text) {
  const bool found = sees(text);
  if (found) ++next_;
  return found;
}

void LineParser::expect(std::string_view text) {
  if (!accept(text)) fail(quoted_word(text));
}

const Token& LineParser::expect_name() {
  if (peek().kind != Token::Kind::name) fail("a name");
  return take();
}

void LineParser::expect_end() const {
  if (!at_end()) fail("the end of the line");
}

void LineParser::fail(const std::string& expected) const {
  throw DescriptionError(
      peek().at, "expected " + expected + (at_end() ? " before the line ends" : ", not " + quoted_word(peek().text)));
}

Expression LineParser::value() {
  Expression made = arithmetic();
  if (made.name_of_one_round() != nullptr) throw DescriptionError(made.at, kManyValues);
  using Limits = std::numeric_limits<std::int64_t>;
  if (made.number < Limits::min() || made.number > Limits::max())
    throw DescriptionError(made.at, "this overflows 64 bits");
  return made;
}

Expression LineParser::whole_number() {
  Expression made = value();
  if (made.unit != 1) throw DescriptionError(made.at, "this must be a whole number");
  return made;
}

Range LineParser::range() {
  const Position at = peek().at;
  const Expression low = value();
  const Expression high = accept("..") ? value() : low;
  const Wide unit = std::max(low.unit, high.unit);
  if (low.unit % kWordUnit == 0 || high.unit % kWordUnit == 0)
    throw DescriptionError(
        at, "a range is of numbers with at most 15 places; for words, write a set such as {\"up\", \"down\"}");
  Range range{in_unit(low, unit), in_unit(high, unit)};
  if (range.low.op == Op::constant && range.high.op == Op::constant && range.low.number > range.high.number)
    throw DescriptionError(at, "this range is empty");
  return range;
}

std::optional<Op> LineParser::accept_any(Operators operators) {
  for (const auto& [text, op] : operators) {
    if (accept(text)) return op;
  }
  return std::nullopt;
}

Expression LineParser::chain(Operators operators, Expression (LineParser::*operand)()) {
  Expression left = (this->*operand)();
  for (Position at = peek().at; const std::optional<Op> op = accept_any(operators); at = peek().at)
    left = operation(*op, at, {left, (this->*operand)()});
  return left;
}

Expression LineParser::condition() { return chain({{"or", Op::either}}, &LineParser::conjunction); }
Expression LineParser::conjunction() { return chain({{"and", Op::both}}, &LineParser::negation); }
Expression LineParser::arithmetic() { return chain({{"+", Op::add}, {"-", Op::subtract}}, &LineParser::product); }
Expression LineParser::product() {
  return chain({{"*", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}}, &LineParser::signed_power);
}

Expression LineParser::negation() {
  const Position at = peek().at;
  return accept("not") ? operation(Op::negation, at, {negation()}) : comparison();
}

// a < b <= c means what it does in mathematics.
Expression LineParser::comparison() {
  Expression left = arithmetic();
  std::optional<Expression> all;
  while (true) {
    const Position at = peek().at;
    const std::optional<Op> op = accept_any({{"==", Op::equal},
                                             {"!=", Op::unequal},
                                             {"<", Op::less},
                                             {"<=", Op::at_most},
                                             {">", Op::greater},
                                             {">=", Op::at_least}});
    if (!op) return all.value_or(left);
    // The middle operand is copied, so brackets within it could double the tree again and again.
    if (all && ++chained_ > 6) throw DescriptionError(at, "too many chained comparisons; join them with `and`");
    Expression right = arithmetic();
    const Expression link = operation(*op, at, {left, right});
    all = all ? operation(Op::both, at, {*all, link}) : link;
    left = std::move(right);
  }
}

Expression LineParser::signed_power() {
  const Position at = peek().at;
  if (accept("-")) return operation(Op::subtract, at, {constant(0, at), signed_power()});
  Expression base = atom();
  const Position mark = peek().at;
  return accept("^") ? operation(Op::power, mark, {base, signed_power()}) : base;
}

Expression LineParser::atom() {
  if (accept("(")) {
    Expression inner = condition();
    expect(")");
    return inner;
  }
  const Token& token = peek();
  if (token.kind == Token::Kind::number) return {Op::constant, token.at, take().number, token.unit};
  if (token.is_quoted() && !token.text.empty()) {
    const Wide unit = token.text.size() == 1 ? 1 : kWordUnit;
    return {Op::constant, token.at, glossary_.value_of(take().text) * unit / kWordUnit, unit, {}, {}, true};
  }
  if (token.kind != Token::Kind::name) fail("a number or a name");
  take();
  return accept("(") ? call(token) : name(token, false);
}

Expression LineParser::call(const Token& function) {
  static const std::map<std::string, Op> kFunctions{
      {"abs", Op::absolute},  {"min", Op::minimum},         {"max", Op::maximum},     {"sum", Op::sum},
      {"len", Op::length},    {"count", Op::count},         {"all", Op::all},         {"distinct", Op::distinct},
      {"sorted", Op::sorted}, {"balanced", Op::balanced},   {"acyclic", Op::acyclic}, {"gcd", Op::common_divisor},
      {"kinds", Op::kinds},   {"frequency", Op::frequency}, {"anagram", Op::anagram}, {"apart", Op::apart}};
  if (kFunctions.count(function.text) == 0) {
    throw DescriptionError(function.at,
                           "unknown function " + quoted_word(function.text) +
                               "; there are min, max, abs, gcd, sum, len, count, kinds, frequency, all, distinct, "
                               "sorted, anagram, apart, balanced and acyclic. For any other rule, give a generator");
  }
  const Op op = kFunctions.at(function.text);
  const bool is_extreme = op == Op::minimum || op == Op::maximum;
  const bool is_of_lists = op == Op::distinct || op == Op::sorted || op == Op::frequency;
  const bool is_of_numbers = op == Op::absolute || op == Op::common_divisor;
  const bool is_of_two_lists = op == Op::anagram || op == Op::apart;
  std::vector<Expression> operands{is_of_numbers ? arithmetic() : argument(!is_extreme || sees(")", 1))};
  if (op == Op::count || op == Op::acyclic || op == Op::common_divisor || is_of_two_lists) {
    expect(",");
    operands.push_back(is_of_two_lists ? argument(true) : arithmetic());
  }
  while ((is_of_lists || is_extreme) && accept(",")) operands.push_back(argument(is_of_lists));
  expect(")");
  if (is_of_numbers) return operation(op, function.at, operands);
  const auto has_another_unit = [&](const Expression& list) { return list.unit != operands[0].unit; };
  if ((is_of_two_lists || op == Op::frequency) && std::any_of(operands.begin(), operands.end(), has_another_unit))
    throw DescriptionError(function.at, function.text + " takes values of one kind, and reals with as many places");
  if (!is_extreme || operands.size() == 1) {
    Expression made = operation(op, function.at, {operands[0]});
    made.operands = operands;
    return made;
  }
  Expression extreme = operands[0];
  for (std::size_t i = 1; i < operands.size(); ++i) {
    if (operands[0].op == Op::each || operands[i].op == Op::each)
      throw DescriptionError(function.at, "a `for` must be the only argument");
    extreme = operation(op == Op::minimum ? Op::smaller : Op::larger, function.at, {extreme, operands[i]});
  }
  return extreme;
}

// A whole name, an expression, or an expression with `for`s after it.
Expression LineParser::argument(bool may_be_whole) {
  const bool is_index = std::count(indices_.begin(), indices_.end(), peek().text) > 0;
  if (may_be_whole && !is_index && peek().kind == Token::Kind::name && (sees(")", 1) || sees(",", 1)))
    return name(take(), true);
  // The indices are used before they are declared.
  const std::size_t outer = indices_.size();
  int depth = 0;
  for (std::size_t ahead = 0; peek(ahead).kind != Token::Kind::end && depth >= 0 && (depth > 0 || !sees(",", ahead));
       ++ahead) {
    depth += static_cast<int>(sees("(", ahead)) - static_cast<int>(sees(")", ahead));
    if (depth == 0 && sees("for", ahead) && sees("in", ahead + 2)) indices_.push_back(peek(ahead + 1).text);
  }
  Expression body = condition();
  std::vector<Range> ranges;
  while (outer + ranges.size() < indices_.size()) {
    expect("for");
    expect_name();
    expect("in");
    Expression low = arithmetic();
    expect("..");
    ranges.push_back({low, arithmetic()});
  }
  for (; !ranges.empty(); ranges.pop_back(), indices_.pop_back()) {
    body = operation(Op::each, body.at, {ranges.back().low, ranges.back().high, body});
    body.name.column = indices_.size() - 1;
  }
  return body;
}

Expression LineParser::name(const Token& token, bool is_whole) {
  if (const auto index = std::find(indices_.rbegin(), indices_.rend(), token.text); index != indices_.rend())
    return {Op::index, token.at, 0, 1, {static_cast<std::size_t>(indices_.rend() - index - 1)}};
  const auto found = glossary_.names.find(token.text);
  if (found == glossary_.names.end())
    throw DescriptionError(token.at,
                           "unknown name " + quoted_word(token.text) + "; a name must be described before it is used");
  const Name& meaning = found->second;
  Expression made{is_whole ? Op::whole : Op::cell, token.at, 0, meaning.unit, meaning};
  if (is_whole) return made;
  while (accept("[")) {
    made.operands.push_back(arithmetic());
    expect("]");
  }
  const bool picks_a_round = !meaning.repeats.empty() && meaning.dimensions == 0 && made.operands.size() == 1;
  if (made.operands.size() != meaning.dimensions && !picks_a_round)
    throw DescriptionError(token.at,
                           quoted_word(token.text) + " takes " + std::to_string(meaning.dimensions) + " indices");
  return made;
}

}  // namespace rulefuzz::language
