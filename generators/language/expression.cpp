#include "generators/language/expression.hpp"

#include <algorithm>

namespace rulefuzz::language {
namespace {

// Products stay within Wide, as each factor is checked against this.
constexpr Wide kMostMagnitude = Wide{1} << 126;

Wide magnitude(Wide value) { return value < 0 ? -value : value; }

Wide product(Position at, Wide a, Wide b) {
  const bool is_small = magnitude(a) >> 62 == 0 && magnitude(b) >> 62 == 0;
  if (!is_small && b != 0 && magnitude(a) > kMostMagnitude / magnitude(b)) throw DescriptionError(at, "this overflows");
  return a * b;
}

std::optional<Wide> power(Position at, Wide base, Wide exponent) {
  if (exponent < 0) return std::nullopt;
  if (exponent > 128) exponent = 128 + exponent % 2;  // Enough to overflow, and the same for -1, 0 and 1.
  Wide result = 1;
  while (exponent-- > 0) result = product(at, result, base);
  return result;
}

Wide common_divisor_of(Wide a, Wide b) { return b == 0 ? magnitude(a) : common_divisor_of(b, a % b); }

void align(Position at, Expression& a, Expression& b) {
  for (const auto& [word, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    if (word->unit == kWordUnit && other->unit != kWordUnit && other->op == Op::constant && !other->is_quoted)
      throw DescriptionError(at, "a word cannot be compared with a number; put that in quotes too");
  }
  const Wide unit = a.unit % b.unit == 0 ? a.unit : b.unit % a.unit == 0 ? b.unit : product(at, a.unit, b.unit);
  a = in_unit(std::move(a), unit);
  b = in_unit(std::move(b), unit);
}

}  // namespace

const Name* Expression::latest_name(const std::function<bool(const Expression&)>& is_wanted) const {
  const Name* latest = is_name() && (!is_wanted || is_wanted(*this)) ? &name : nullptr;
  for (const Expression& operand : operands) {
    const Name* inner = operand.latest_name(is_wanted);
    if (inner != nullptr && (latest == nullptr || inner->order > latest->order)) latest = inner;
  }
  return latest;
}

const Name* Expression::name_of_one_round() const {
  const bool ranges_over_rounds = is_aggregate() && operands[0].op != Op::each && op != Op::count;
  if (ranges_over_rounds) return nullptr;
  const Name* latest = op == Op::cell && !name.repeats.empty() && operands.size() == name.dimensions ? &name : nullptr;
  for (const Expression& operand : operands) {
    const Name* inner = operand.name_of_one_round();
    if (inner != nullptr && (latest == nullptr || inner->order > latest->order)) latest = inner;
  }
  return latest;
}

std::size_t bracket_of(Wide letter) {
  return static_cast<std::size_t>(std::find(kBrackets.begin(), kBrackets.end(), letter) - kBrackets.begin());
}

Expression constant(Wide number, Position at) { return {Op::constant, at, number}; }

Expression in_unit(Expression expression, Wide unit) {
  if (expression.unit == unit) return expression;
  const Position at = expression.at;
  const Wide factor = unit / expression.unit;
  Expression scaled = operation(Op::multiply, at, {std::move(expression), constant(factor, at)});
  scaled.unit = unit;
  return scaled;
}

Expression operation(Op op, Position at, std::vector<Expression> operands) {
  Expression made{op, at};
  const bool is_logical = op == Op::both || op == Op::either || op == Op::distinct;
  if (op == Op::power && (operands[0].unit != 1 || operands[1].unit != 1))
    throw DescriptionError(at, "only whole numbers are raised to a power");
  // A count compares each value, as it is, with the one wanted.
  if (operands.size() == 2 && op != Op::multiply && op != Op::count && !is_logical) align(at, operands[0], operands[1]);
  if (op == Op::multiply) made.unit = product(at, operands[0].unit, operands[1].unit);
  const bool keeps_unit =
      (op >= Op::each && op <= Op::absolute) || op == Op::sum || op == Op::minimum || op == Op::maximum;
  if (keeps_unit && op != Op::multiply) made.unit = operands.back().unit;
  made.operands = std::move(operands);
  const auto is_constant = [](const Expression& operand) { return operand.op == Op::constant; };
  if (made.is_aggregate() || op == Op::each || !std::all_of(made.operands.begin(), made.operands.end(), is_constant))
    return made;
  const std::optional<Wide> value = apply(made, op, made.operands[0].number, made.operands.back().number);
  if (!value) throw DescriptionError(at, "this has no value");
  return {Op::constant, at, *value, made.unit};
}

std::optional<Wide> apply(const Expression& where, Op op, Wide a, Wide b) {
  if (magnitude(a) >= kMostMagnitude || magnitude(b) >= kMostMagnitude)
    throw DescriptionError(where.at, "this overflows");
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return product(where.at, a, b);
    case Op::divide: return b == 0 ? std::nullopt : std::optional(product(where.at, a, where.unit) / b);
    case Op::remainder: return b == 0 ? std::nullopt : std::optional(a % b);
    case Op::power: return power(where.at, a, b);
    case Op::smaller: return std::min(a, b);
    case Op::larger: return std::max(a, b);
    case Op::common_divisor: return common_divisor_of(a, b);
    case Op::absolute: return magnitude(a);
    case Op::equal: return a == b;
    case Op::unequal: return a != b;
    case Op::less: return a < b;
    case Op::at_most: return a <= b;
    case Op::greater: return a > b;
    case Op::at_least: return a >= b;
    case Op::both: return a != 0 && b != 0;
    case Op::either: return a != 0 || b != 0;
    case Op::negation: return a == 0;
    default: return std::nullopt;
  }
}

}  // namespace rulefuzz::language
