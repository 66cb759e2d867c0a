// The arguments and results of functions: JSON with no objects, whose numbers keep their digits.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rulefuzz {

struct Value {
  enum class Kind { null, boolean, number, text, list };

  Kind kind = Kind::null;
  std::string text = {};  // A string's content, or else as it is written.
  std::vector<Value> items = {};

  bool operator==(const Value&) const = default;

  static Value list_of(std::vector<Value> items) { return {Kind::list, "", std::move(items)}; }

  [[nodiscard]] bool is_list() const { return kind == Kind::list; }
  [[nodiscard]] bool is_whole() const { return kind == Kind::number && text.find_first_of(".eE") == std::string::npos; }

  /// On one line, with no spaces.
  [[nodiscard]] std::string json() const;
};

/// Nothing unless all of the text is one such value.
std::optional<Value> value_in(std::string_view text);

/// One for each line that is not blank.
std::optional<std::vector<Value>> values_in(std::string_view lines);

}  // namespace rulefuzz
