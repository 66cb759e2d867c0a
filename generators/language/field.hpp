// How the choices of one label are written, and what they mean in expressions.
#pragma once

#include <limits>
#include "generators/choices/choices.hpp"
#include "generators/language/lexer.hpp"

namespace rulefuzz::language {

using choices::Choice;
using choices::Label;
using choices::Number;
using choices::Refusal;
using choices::Role;

struct Option {
  std::string text;
  Wide value = 0;
};

struct Field {
  std::string name;
  Role role = Role::number;
  Wide unit = 1;
  std::vector<Option> options = {};  // Of a set or an alphabet, simplest first. The choice is then a place among them.

  bool has_bounds = false;  // Its lowest and highest values are worth reaching.
  // What a `require` leaves of its range.
  Number least = std::numeric_limits<Number>::min();
  Number most = std::numeric_limits<Number>::max();

  [[nodiscard]] Wide value_of(Number choice) const {
    return options.empty() ? choice : options[static_cast<std::size_t>(choice)].value;
  }
  void write(Number choice, std::string& text) const;
  /// Throws ParseError.
  Number read(TextReader& reader, Number low, Number high) const;
};

}  // namespace rulefuzz::language
