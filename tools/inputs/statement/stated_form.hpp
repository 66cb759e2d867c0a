// A guess with the bounds, alphabets and promises of the problem's statement.
#pragma once

#include "tools/inputs/guess/form.hpp"
#include "tools/spec/specification.hpp"

namespace rulefuzz::statement {

/// A whole number that the statement gives, by a name, as an end of an item's range.
struct StatedBound {
  std::size_t item;  // Among the form's.
  bool is_high;
  std::int64_t value;
};

struct StatedForm {
  guess::Form form = {};
  guess::Form habitual = {};  // The same, and what every sample does besides.
  bool has_stated_bounds = false;
  std::vector<std::string> unread = {};     // The sentences about the input that were not understood.
  std::vector<std::string> unbounded = {};  // The items that still have the samples' range.
  std::vector<std::string> uncounted = {};  // The lists of numbers whose length nothing gives.
  std::vector<StatedBound> bounds = {};
  bool has_unread_prose = false;  // It is in another language.
  bool lacks_a_bound = false;     // Of some item other than the count of tests.

  /// Whether there is a sign of a rule that the form does not hold.
  [[nodiscard]] bool has_gaps() const {
    return !unread.empty() || !uncounted.empty() || has_unread_prose || lacks_a_bound;
  }
};

/// It reads every one of the samples, as `guessed` does. It has another layout if the statement fits that better.
StatedForm corrected_by_statement(const guess::Form& guessed, const Specification& spec,
                                  const std::vector<std::string>& samples);

}  // namespace rulefuzz::statement
