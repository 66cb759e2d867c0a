// The layout of an input: its lines, and the counts that say how many there are and how long.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace rulefuzz::guess {

using Words = std::vector<std::string_view>;
using Sample = std::vector<Words>;  // Its lines, but for blank ones.

/// A single value that stands on a line of its own part, such as n. They are numbered in the order of the text.
using Variable = std::size_t;
/// The words of the variables, as far as they are read.
using Scope = std::vector<std::string_view>;

/// factor * n + offset, factor ^ n + offset, n ^ 2, or the n * (n - 1) / 2 pairs of n things.
struct Formula {
  enum class Kind { linear, power, square, pairs };
  std::int64_t factor = 1;
  std::int64_t offset = 0;
  Kind kind = Kind::linear;

  [[nodiscard]] bool is_linear() const { return kind == Kind::linear; }
  [[nodiscard]] std::string text_with(const std::string& name) const;
  bool operator==(const Formula&) const = default;
};

/// A formula of a variable, the sum or the product of two variables, or just the offset.
struct Size : Formula {
  std::optional<Variable> variable = {};
  std::optional<Variable> second = {};
  char sign = '+';       // Between the two.
  bool is_told = false;  // A statement gives this number, so it is no coincidence.

  static Size fixed(std::size_t count) { return {{.offset = static_cast<std::int64_t>(count)}}; }
  static Size told(std::int64_t count) { return {{.offset = count}, std::nullopt, std::nullopt, '+', true}; }
  /// Negative if it has no value.
  [[nodiscard]] std::int64_t in(const Scope& scope) const;
};

/// Some single values, and then perhaps an array, and one more value.
struct Line {
  std::size_t singles = 0;
  std::optional<Size> array = {};
  bool counts_itself = false;    // The array's length is the last single value.
  bool is_ragged = false;        // It has any number of words.
  std::string mark = {};         // A word such as "->", which every ragged line has once.
  std::string kind = {};         // If it is one of several kinds of line, its first word.
  std::int64_t values_each = 1;  // Of the things that it counts itself, as a point has two.
  std::size_t last_values = 0;   // After the array.

  /// An empty array leaves a blank line.
  [[nodiscard]] bool is_blank_in(const Scope& scope) const {
    return singles + last_values == 0 && array && array->in(scope) == 0;
  }
};

struct Part {
  std::vector<Line> lines;        // Several, if they are told apart by their first word.
  std::optional<Size> rows = {};  // Without it, there is one line, and its single values are variables.
};

struct Layout {
  enum class Tests { none, counted, to_the_end };
  std::vector<Part> parts;
  Tests tests = Tests::none;
  std::size_t first_of_test = 0;  // The parts from here on come once for each test.
  Variable test_count = 0;
  std::vector<std::string> closing_line = {};
  int cost = 0;  // Of writing it down.
};

/// One part, where it stands in one sample.
struct Sighting {
  std::size_t part;
  Scope scope;  // With its own variables.
  const Words* first_line;
  std::size_t line_count;
};

/// Nothing if the sample does not have this layout.
std::optional<std::vector<Sighting>> sightings_in(const Sample& sample, const Layout& layout);
bool is_sized_by(const Part& part, Variable variable);

/// For two layouts that differ only in which variables give their sizes, the pairs of those. Otherwise none.
std::vector<std::pair<Variable, Variable>> swapped_sizes(const Layout& one, const Layout& other);

/// The kind that a line is of. Null if none fits.
const Line* kind_of(const Words& words, const Part& part, const Scope& scope);

/// What else is known of a layout.
struct Hints {
  /// What it costs beyond writing it down. More parts never make that less.
  std::function<int(const Layout& layout, bool is_whole)> doubt = nullptr;
  std::vector<Formula> formulas = {};   // Of sizes, besides the usual ones.
  std::set<char> joining_signs = {};    // Of sizes such as n + m and n * m.
  std::set<std::int64_t> counts = {};   // Of lines, that are always the same.
  std::vector<std::string> kinds = {};  // First words that tell lines apart, though the lines may be of one length.
};

/// The cheapest that all samples have, and then those that cost up to `slack` more.
std::vector<Layout> find_layouts(const std::vector<Sample>& samples, int slack, const Hints& hints = {});

}  // namespace rulefuzz::guess
