// Where a description is of a function: puts each item into its argument, and into brackets.
#pragma once

#include <map>
#include <set>

#include "generators/language/description.hpp"

namespace rulefuzz::language {

class Arguments {
 public:
  enum class Brackets { none, flat, rows };

  explicit Arguments(const Calling& calling) : calling_(calling) {}

  /// Before an item or a repeat that is in no repeat is parsed. Returns whether it is a parameter.
  bool begin(const std::string& name);

  /// A size of that item, at this depth of its lists.
  void note_size(const Expression& size, std::size_t depth);

  /// For the construct that was added last. `names_before` is how many names came before it, and `column` is its own.
  void enclose(Block& block, Brackets brackets, std::size_t names_before, bool is_outermost,
               std::optional<std::size_t> column);

  /// Whether the value of each name can be told from the arguments. Throws DescriptionError if a parameter has none.
  [[nodiscard]] bool finish(Position start) const;

 private:
  const Calling& calling_;
  std::string name_;
  std::optional<std::size_t> parameter_;
  std::set<std::size_t> described_;
  std::map<std::size_t, std::optional<Tell>*> hidden_;  // By column.
  bool has_hidden_lists_ = false;
};

}  // namespace rulefuzz::language
