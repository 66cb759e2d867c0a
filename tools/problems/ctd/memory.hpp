// A script's variables, and what its expressions come to.
#pragma once

#include <gmpxx.h>

#include <functional>
#include <map>
#include <optional>
#include <variant>

#include "tools/problems/ctd/syntax.hpp"

namespace rulefuzz::ctd {

using Value = std::variant<mpz_class, long double, std::string>;

/// These throw a Refusal for a value of another kind.
const mpz_class& integer_of(const Value& value);
long double real_of(const Value& value);
const std::string& text_of(const Value& value);

/// Its members throw a Refusal where an expression has no value.
class Memory {
 public:
  /// `look_ahead` answers ISEOF and MATCH.
  Memory(std::size_t variables, std::function<bool(const Node&)> look_ahead)
      : arrays_(variables), look_ahead_(std::move(look_ahead)) {}

  [[nodiscard]] Value value_of(const Node& expression) const;
  [[nodiscard]] bool holds(const Node& test) const;
  void assign(const Node& variable, Value value);
  void unset(const Node& variable) { arrays_[variable.slot].clear(); }

  /// Assignments since begin_round() can be undone.
  void begin_round() { undo_.clear(); }
  void undo_round();

 private:
  using Key = std::vector<long>;
  struct Undo {
    std::size_t slot;
    Key key;
    std::optional<Value> before;
  };

  [[nodiscard]] Key key_of(const Node& variable) const;
  [[nodiscard]] bool are_unique(const std::vector<Node>& variables) const;

  std::vector<std::map<Key, Value>> arrays_;
  std::function<bool(const Node&)> look_ahead_;
  std::vector<Undo> undo_;
};

}  // namespace rulefuzz::ctd
