// The expressions of a description.
#pragma once

#include <functional>
#include <optional>

#include "generators/language/lexer.hpp"

namespace rulefuzz::language {

/// A word counts as its first letter's code and a fraction for the rest. So words sort, and compare with letters.
inline constexpr Wide kWordUnit = 65536;

/// What a name stands for at some point of the description.
struct Name {
  std::size_t column = 0;  // Of the scope.
  std::size_t order = 0;   // Later names have higher ones.
  std::size_t dimensions = 0;
  Wide unit = 1;
  std::vector<std::size_t> repeats = {};  // The columns of the finished repeats and branches round it, outermost first.
};

enum class Op {
  constant,
  cell,   // A name, with its indices as operands.
  whole,  // A name that stands for all its values.
  index,  // The variable of a `for`.
  each,   // A `for`: its lowest index, its highest, and what it gives.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  smaller,
  larger,
  common_divisor,
  absolute,
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  both,
  either,
  negation,
  // The first operand of these stands for many values.
  sum,
  length,
  count,
  minimum,
  maximum,
  all,
  distinct,
  sorted,
  balanced,
  acyclic,
  kinds,
  frequency,
  anagram,
  apart,
};

struct Expression {
  Op op = Op::constant;
  Position at;
  Wide number = 0;
  Wide unit = 1;  // The value is this many times what it means: 100 for a real with two places.
  Name name = {};
  std::vector<Expression> operands = {};
  bool is_quoted = false;

  [[nodiscard]] bool is_name() const { return op == Op::cell || op == Op::whole; }
  [[nodiscard]] bool is_comparison() const { return op >= Op::equal && op <= Op::at_least; }
  [[nodiscard]] bool is_aggregate() const { return op >= Op::sum; }
  /// The name described last among those that it mentions and `is_wanted` takes. Null if there is none.
  [[nodiscard]] const Name* latest_name(const std::function<bool(const Expression&)>& is_wanted = nullptr) const;
  /// A name from a finished repeat that it uses as a single value.
  [[nodiscard]] const Name* name_of_one_round() const;
};

Expression constant(Wide number, Position at);
/// Brings the operands to one unit. Constants are worked out, so that their mistakes show at once.
Expression operation(Op op, Position at, std::vector<Expression> operands);
Expression in_unit(Expression expression, Wide unit);

/// Each that opens, and then the one that closes it.
inline constexpr std::string_view kBrackets = "()[]{}<>";
/// Its place among those, or their number for any other letter.
std::size_t bracket_of(Wide letter);

/// Nothing for a division by zero. Throws DescriptionError on overflow.
std::optional<Wide> apply(const Expression& where, Op op, Wide a, Wide b);

}  // namespace rulefuzz::language
