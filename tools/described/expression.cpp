// Evaluates the expressions of a description.
#include <algorithm>

#include "rulefuzz/described/description.hpp"

namespace rulefuzz::described {
namespace {

Number checked(const Expression& where, char operation, Number a, Number b) {
  Number result = 0;
  const bool overflows = operation == '+'   ? __builtin_add_overflow(a, b, &result)
                         : operation == '-' ? __builtin_sub_overflow(a, b, &result)
                                            : __builtin_mul_overflow(a, b, &result);
  if (overflows) throw DescriptionError(where.at, "this overflows 64 bits");
  return result;
}

void collect(const Value& value, const std::vector<std::size_t>& path, std::size_t depth, std::vector<Number>& cells) {
  if (depth == path.size()) {
    cells.insert(cells.end(), value.cells.begin(), value.cells.end());
    return;
  }
  for (const Block& round : value.rounds) collect(round[path[depth]], path, depth + 1, cells);
}

std::vector<Number> all_cells(const Expression& name, const Scope& scope) {
  std::vector<Number> cells;
  collect(*scope[name.item], name.path, 0, cells);
  return cells;
}

std::optional<Number> read_name(const Expression& name, const Scope& scope) {
  if (name.path.empty()) {
    const auto index = cell_index(name, scope);
    return index ? std::optional(scope[name.item]->cells[*index]) : std::nullopt;
  }
  const std::vector<Number> cells = all_cells(name, scope);
  const auto index = static_cast<std::size_t>(evaluate(name.operands.at(0), scope).value_or(-1));
  return index < cells.size() ? std::optional(cells[index]) : std::nullopt;
}

std::optional<Number> aggregate(const Expression& call, const Scope& scope) {
  const std::vector<Number> cells = all_cells(call.operands[0], scope);
  if (call.text == "len") return static_cast<Number>(cells.size());
  if (call.text == "count") {
    const auto wanted = evaluate(call.operands[1], scope);
    return wanted ? std::optional<Number>(std::count(cells.begin(), cells.end(), *wanted)) : std::nullopt;
  }
  if (call.text == "sum") {
    Number sum = 0;
    for (const Number cell : cells) sum = checked(call, '+', sum, cell);
    return sum;
  }
  if (cells.empty()) return std::nullopt;
  return call.text == "min" ? *std::min_element(cells.begin(), cells.end())
                            : *std::max_element(cells.begin(), cells.end());
}

std::optional<Number> power(const Expression& where, Number base, Number exponent) {
  if (exponent < 0) return std::nullopt;
  if (exponent > 64) exponent = 64 + exponent % 2;  // Enough to overflow, and the same for -1, 0 and 1.
  Number result = 1;
  while (exponent-- > 0) result = checked(where, '*', result, base);
  return result;
}

std::optional<Number> binary(const Expression& where, Number a, Number b) {
  const std::string& operation = where.text;
  if (operation == "+" || operation == "-" || operation == "*") return checked(where, operation[0], a, b);
  if (operation == "/" || operation == "%") {
    if (b == 0) return std::nullopt;
    if (b == -1) return operation == "/" ? checked(where, '-', 0, a) : 0;
    return operation == "/" ? a / b : a % b;
  }
  if (operation == "^") return power(where, a, b);
  if (operation == "min") return std::min(a, b);
  if (operation == "max") return std::max(a, b);
  if (operation == "!=") return a != b;
  return a == b ? operation.back() == '=' : operation[0] == (a < b ? '<' : '>');
}

}  // namespace

bool Expression::mentions(std::size_t id) const {
  return (kind == Kind::name && item == id) ||
         std::any_of(operands.begin(), operands.end(),
                     [id](const Expression& operand) { return operand.mentions(id); });
}

std::optional<std::size_t> cell_index(const Expression& name, const Scope& scope) {
  const Value& value = *scope[name.item];
  std::size_t index = 0;
  for (std::size_t i = 0; i < name.operands.size(); ++i) {
    const auto place = static_cast<std::size_t>(evaluate(name.operands[i], scope).value_or(-1));
    if (place >= (i + 1 == name.operands.size() ? value.columns : value.rows())) return std::nullopt;
    index = index * value.columns + place;
  }
  return index < value.cells.size() ? std::optional(index) : std::nullopt;
}

std::optional<Number> evaluate(const Expression& expression, const Scope& scope) {
  if (expression.kind == Expression::Kind::number) return expression.number;
  if (expression.kind == Expression::Kind::name) return read_name(expression, scope);
  const std::string& operation = expression.text;
  const bool has_one_operand = expression.operands.size() == 1;
  if (operation == "count" || (has_one_operand && operation != "not" && operation != "abs"))
    return aggregate(expression, scope);

  const auto a = evaluate(expression.operands[0], scope);
  if (!a) return std::nullopt;
  if (operation == "not") return *a == 0;
  if (operation == "abs") return *a < 0 ? checked(expression, '-', 0, *a) : *a;
  if (operation == "and" && *a == 0) return 0;
  if (operation == "or" && *a != 0) return 1;
  const auto b = evaluate(expression.operands[1], scope);
  if (!b) return std::nullopt;
  return operation == "and" || operation == "or" ? std::optional<Number>(*b != 0) : binary(expression, *a, *b);
}

}  // namespace rulefuzz::described
