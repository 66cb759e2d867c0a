// A script's variables, and what its expressions come to.
#pragma once

#include <gmpxx.h>

#include <functional>
#include <map>
#include <optional>
#include <variant>

#include "tools/inputs/ctd/syntax.hpp"

namespace rulefuzz::ctd {

using Value = std::variant<mpz_class, long double, std::string>;

/// These throw a Refusal for a value of another kind.
const mpz_class& integer_of(const Value& value);
long double real_of(const Value& value);
const std::string& text_of(const Value& value);

/// Thrown where a script takes far more steps, or keeps far more, than a text of that length could need.
struct Runaway {
  std::string why;
  std::size_t line = 0;
};

/// The steps that one run may take.
struct Allowance {
  std::size_t steps = 5'000'000;
  std::size_t steps_per_byte = 500;  // Of the text.
};

/// Its members throw a Refusal where an expression has no value.
class Memory {
 public:
  /// `look_ahead` answers ISEOF and MATCH.
  Memory(std::size_t variables, std::function<bool(const Node&)> look_ahead, Allowance allowance = {})
      : arrays_(variables), look_ahead_(std::move(look_ahead)), allowance_(allowance) {}

  [[nodiscard]] Value value_of(const Node& expression) const;
  [[nodiscard]] bool holds(const Node& test) const;
  void assign(const Node& variable, Value value);
  void unset(const Node& variable);

  /// Counts work. Throws Runaway or Interrupted.
  void spend(std::size_t steps) const;
  /// The longer the text, the more may be spent.
  void allow_for(std::size_t text_bytes) { text_bytes_ = text_bytes; }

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
  Allowance allowance_;
  std::vector<Undo> undo_;
  std::size_t text_bytes_ = 0;
  mutable std::size_t steps_ = 0;
  std::size_t kept_bytes_ = 0;
};

}  // namespace rulefuzz::ctd
