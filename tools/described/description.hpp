// The input language of problem.toml: its syntax tree and its values.
// This file, expression, lexer, parser and reader use C++17 and the standard library only: exported validators
// carry a copy of them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rulefuzz/reference/text_reader.hpp"

namespace rulefuzz::described {

using Number = std::int64_t;

inline constexpr std::size_t kMaxCells = 4000000;  // Numbers, letters and rounds in one input.
inline constexpr std::size_t kMaxItems = 200;
inline constexpr std::size_t kMaxLineTokens = 300;
inline constexpr int kMaxRepeatDepth = 4;

/// A mistake in the description, as opposed to one in an input.
class DescriptionError : public ParseError {
 public:
  using ParseError::ParseError;
};

struct Expression {
  enum class Kind { number, name, operation };
  Kind kind = Kind::number;
  Position at;
  Number number = 0;
  std::string text;                  // The name, operator or function.
  std::size_t item = 0;              // The id of the name, or of the finished repeat that holds it.
  std::vector<std::size_t> path;     // From that repeat down to the name, by place in each body.
  std::vector<Expression> operands;  // For a name, its indices.

  [[nodiscard]] bool mentions(std::size_t id) const;
  [[nodiscard]] bool is_plain_name() const { return kind == Kind::name && path.empty() && operands.empty(); }
};

struct Range {
  Expression low;
  Expression high;
};

struct Item {
  enum class Kind { numbers, letters, edges, repeat, require };
  Kind kind = Kind::numbers;
  std::size_t id = 0;
  std::string name;  // For a require, its text.
  Position at;
  bool ends_line = false;

  std::vector<Expression> sizes;      // None, a length, or rows and columns. For edges and repeats, their count.
  std::optional<Expression> longest;  // With it, the last size is only the shortest length of a word.
  std::optional<Range> range;         // Of the numbers, or of the edges' weights.
  std::vector<Number> choices;        // A set, or the codes of an alphabet.
  std::vector<std::string> words;     // A set of words; the choices are then their places.
  bool distinct = false;
  bool sorted = false;
  bool permutation = false;

  Range vertices;
  bool tree = false;
  bool simple = false;
  bool connected = false;
  bool directed = false;

  std::vector<Item> body;
  Expression condition;
  bool is_size = false;               // Some size depends on it.
  std::optional<Expression> sum_cap;  // From `require sum(name) <= cap` after its repeat.
};

struct Description {
  std::vector<Item> items;
  std::size_t id_count = 0;
};

/// `start` is where the text stands in its file. Throws DescriptionError.
Description parse_description(std::string_view text, Position start = {});

struct Value;
using Block = std::vector<Value>;  // One value for each item.

struct Value {
  std::vector<Number> cells;  // Row by row. An edge is a row.
  std::size_t columns = 1;
  Number low = 0;  // The range that held for the cells.
  Number high = 0;
  std::vector<Block> rounds;

  [[nodiscard]] std::size_t rows() const { return columns == 0 ? 0 : cells.size() / columns; }
};

/// The latest value of each item, by id.
using Scope = std::vector<const Value*>;

/// Nothing for an index out of range or a division by zero. Throws DescriptionError on overflow.
std::optional<Number> evaluate(const Expression& expression, const Scope& scope);
/// Where a name with indices points within its value's cells.
std::optional<std::size_t> cell_index(const Expression& name, const Scope& scope);

}  // namespace rulefuzz::described
