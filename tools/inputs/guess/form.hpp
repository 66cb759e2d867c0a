// A description as data, so that a validator or a statement can correct a guess item by item.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rulefuzz::language {
class Described;
struct Calling;
}  // namespace rulefuzz::language

namespace rulefuzz::guess {

/// With both a number and an expression over earlier names, the tighter one holds.
struct Bound {
  std::string number = {};
  std::string expression = {};

  bool operator==(const Bound&) const = default;
};

struct Range {
  Bound low = {};
  Bound high = {};

  static Range between(std::int64_t low, std::int64_t high);
  static Range exactly(const std::string& expression) { return {{"", expression}, {"", expression}}; }
  [[nodiscard]] bool is_given() const { return low != Bound{}; }
  [[nodiscard]] std::string text() const;
};

struct Item {
  enum class Kind { number, truth, word, choice, literal, earlier, tree, graph, binary_tree };

  Kind kind = Kind::number;
  std::string name = {};
  Range range = {};                      // Of a number, of a word's length, or of a graph's weights.
  std::vector<Range> more_weights = {};  // Of a graph.
  std::string letters = {};              // Of a word, the simplest first.
  std::vector<std::string> words = {};   // Of a choice or a literal.
  std::string source = {};               // The name that an earlier value is one of, or a graph's count of vertices.
  std::vector<std::string> sizes = {};
  Range times = {};                      // If it is a list within its line.
  std::vector<std::string> traits = {};  // Keywords such as `distinct`, `permutation` or `connected`.
  std::int64_t first = 1;                // Of a permutation's values, or of a graph's vertices.

  // What a statement calls its values, such as `k` or `grid[][]`, and the length of its word or list.
  std::vector<std::string> meanings = {};
  std::vector<std::string> length_meanings = {};
  bool is_a_count = false;
  std::vector<std::string> seen = {};  // Its different values in the samples, unless they are very many.
  std::size_t times_seen = 0;

  [[nodiscard]] bool has(std::string_view trait) const;
  /// Whether it is a grid whose cells are kinds, as wall and floor are, and no amounts.
  [[nodiscard]] bool has_kinds_of_cell() const {
    return sizes.size() == 2 && (range.high.number == "1" || range.high.number == "2");
  }
  [[nodiscard]] bool is_of_edges() const { return kind == Kind::tree || kind == Kind::graph; }
  /// Of a graph. The language takes an acyclic one to be simple too.
  [[nodiscard]] bool is_simple() const { return has("simple") || has("acyclic"); }
  [[nodiscard]] bool is_a_list() const { return !sizes.empty() || times.is_given(); }
  [[nodiscard]] bool is_one_number() const { return kind == Kind::number && !is_a_list(); }
  [[nodiscard]] bool is_one_word() const { return kind == Kind::word && !is_a_list(); }
  [[nodiscard]] std::string text() const;
};

/// A line of the description.
struct Step {
  enum class Kind { items, repeat, first_branch, other_branch, condition };

  Kind kind = Kind::items;
  std::size_t depth = 0;
  std::vector<Item> items = {};
  Range rounds = {};
  std::string condition = {};  // Empty once it has been given up.
  std::string argument = {};   // That a repeat gives.
  std::size_t part = 0;        // Of the layout.
};

/// What held in every sample, perhaps by chance: a condition, or a trait of an item.
struct Regularity {
  std::size_t step;
  std::size_t item = 0;
  std::string trait = {};
};

struct Form {
  std::vector<Step> steps;
  std::shared_ptr<const language::Calling> calling = nullptr;  // Where it is of a function.

  [[nodiscard]] std::string text() const;
  /// Null if the language cannot say it.
  [[nodiscard]] std::shared_ptr<const language::Described> maker() const;
  [[nodiscard]] bool reads(const std::vector<std::string>& samples) const;
  /// False too if its highest values overflow.
  [[nodiscard]] bool can_be_drawn() const;
  [[nodiscard]] std::vector<Item*> items();
  [[nodiscard]] std::vector<Regularity> regularities() const;
  /// The same for one regularity in forms that differ in nothing but their regularities.
  [[nodiscard]] std::string text_of(const Regularity& regularity) const;
  [[nodiscard]] Form without(const Regularity& regularity) const;

  /// By their old names.
  [[nodiscard]] Form renamed(const std::map<std::string, std::string>& names) const;
};

/// Together they are the whole of an expression.
std::vector<std::string_view> names_and_marks_in(std::string_view text);

/// Whether the expression or condition has that name in it.
bool uses_name(std::string_view text, std::string_view name);

/// A letter as a condition writes it.
inline std::string as_a_literal(char letter) { return {'\'', letter, '\''}; }

/// Conditions on a square grid.
std::string diagonal_of(const std::string& grid, const std::string& side, const std::string& cell);
std::string symmetry_of(const std::string& grid, const std::string& side);

/// That the top and the bottom row hold only that cell, and that the outer columns do.
std::vector<std::string> border_of(const std::string& grid, const std::string& height, const std::string& width,
                                   std::string_view cell);
/// The same for each of the four by itself.
std::array<std::string, 4> sides_of(const std::string& grid, const std::string& height, const std::string& width,
                                    std::string_view cell);
/// Whether the condition is one of those, and fills the top row or the first column.
bool fills_a_first_side(std::string_view condition);

/// Of a regularity's text.
bool is_of_distinctness(std::string_view regularity);

/// That no two cells of a grid are equal.
std::string distinct_cells_of(const Item& grid);

/// "a-c" gives "abc".
std::string letters_between(char first, char last);

}  // namespace rulefuzz::guess
