// The words that stand in one place of a layout, and what can be said of them all.
#pragma once

#include <map>
#include <string>

#include "tools/inputs/guess/form.hpp"
#include "tools/inputs/guess/layout.hpp"

namespace rulefuzz::guess {

/// What earlier items a range may refer to.
struct Known {
  std::string name;
  bool is_count = false;
  std::int64_t lowest = 0;   // That the description allows.
  bool is_no_bound = false;  // It counts the tests, or is a word that looks like a number.
};

struct Column {
  /// The words of one array, or of all rows of one part.
  struct Group {
    const Scope* scope;
    Words words;
  };
  std::vector<Group> groups;
  bool has_neighbours = false;  // In its lines.
  std::optional<Variable> count_of_tests = {};
  std::optional<Variable> count_of_rows = {};

  [[nodiscard]] Words words() const;
  [[nodiscard]] bool is_numbers() const;
  [[nodiscard]] std::vector<std::int64_t> numbers() const;
  /// Whether `holds(words, scope)` for every group.
  template <class Holds>
  [[nodiscard]] bool always(const Holds& holds) const {
    for (const Group& group : groups) {
      if (!holds(group.words, *group.scope)) return false;
    }
    return true;
  }
  [[nodiscard]] std::size_t longest_group() const;
  /// The variable that every word's length equals.
  [[nodiscard]] std::optional<Variable> length_variable(std::size_t variables) const;
};

/// `variables` are those before the column. A count may be a little larger or smaller than in the samples.
Item values_of(const Column& column, const std::vector<Known>& variables, bool is_count);

/// The same for a column that is surely of whole numbers.
Item numbers_of(const Column& column, const std::vector<Known>& variables, bool is_count);

std::int64_t number_of(std::string_view word);
/// The letters of the words. Many different ones stand for their whole class.
std::string alphabet_of(const Words& words);

}  // namespace rulefuzz::guess
