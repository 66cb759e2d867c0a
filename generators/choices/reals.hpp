// A real on a tape: a power of ten, and then its digits. So it shrinks toward numbers that are short to write.
#pragma once

#include "generators/choices/tape.hpp"

namespace rulefuzz::choices {

struct Decimal {
  static constexpr Number kLowestExponent = -345;
  static constexpr Number kMostDigits = 999'999'999'999'999'999;

  /// The shortest that reads back as this finite value.
  static Decimal of(double value);

  [[nodiscard]] double value() const;

  Number exponent = 0;
  Number digits = 0;
};

}  // namespace rulefuzz::choices
