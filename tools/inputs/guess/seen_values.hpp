// The values that stand in one place of a function's arguments, in all samples.
#pragma once

#include "tools/inputs/guess/column.hpp"
#include "tools/support/values.hpp"

namespace rulefuzz::guess {

struct SeenValues {
  /// Those of one list, or one argument alone.
  struct Group {
    const Scope* scope;
    std::vector<const Value*> values;
  };

  std::vector<Group> groups;
  std::string meaning;  // Such as `grid[]`.

  [[nodiscard]] std::vector<const Value*> all() const;
  [[nodiscard]] bool are_all(Value::Kind kind) const;
  [[nodiscard]] Column column() const;

  /// The items of each list, but for nulls, as a group.
  [[nodiscard]] SeenValues items() const;

  /// The item at this place of each list.
  [[nodiscard]] SeenValues at(std::size_t place) const;

  /// The length that all lists or strings of a group have, for each group. -1 for an empty group, and nothing if they
  /// differ.
  [[nodiscard]] std::optional<std::vector<std::int64_t>> common_lengths() const;

  /// From the shortest to the longest.
  [[nodiscard]] Range lengths() const;

  /// For values that are no lists. Nothing if they are of several kinds.
  [[nodiscard]] std::optional<Item> item(const std::vector<Known>& variables, bool is_count = false) const;
};

}  // namespace rulefuzz::guess
