// Reads an input by its description: this is the validator.
#pragma once

#include "rulefuzz/described/description.hpp"

namespace rulefuzz::described {

/// Where values come from: text, or an enumeration.
class Source {
 public:
  virtual ~Source() = default;
  /// A number in the range, or one of the item's choices.
  virtual Number number(const Item& item, Number low, Number high) = 0;
  /// Appends the letters of a word.
  virtual void word(const Item& item, Number shortest, Number longest, std::vector<Number>& cells) = 0;
  virtual void end_line() = 0;
  [[noreturn]] virtual void reject(const std::string& rule) = 0;
};

Block read_block(const Description& description, Source& source);
/// Throws ParseError.
Block read_input(const Description& description, TextReader& reader);

}  // namespace rulefuzz::described
