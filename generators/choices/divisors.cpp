#include "generators/choices/divisors.hpp"

#include <array>
#include <bit>

namespace rulefuzz::choices {
namespace {

// As the bases of the Miller-Rabin test, these decide every number of 64 bits.
constexpr std::array<Number, 12> kSmallPrimes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

Number product_modulo(Number a, Number b, Number modulus) {
  return static_cast<Number>(static_cast<__int128_t>(a) * b % modulus);
}

bool shows_composite(Number base, Number number) {
  const int twos = std::countr_zero(static_cast<std::uint64_t>(number - 1));
  Number power = 1;
  for (Number exponent = (number - 1) >> twos; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) power = product_modulo(power, base, number);
    base = product_modulo(base, base, number);
  }
  if (power == 1) return false;
  for (int squarings = 0; squarings < twos; ++squarings) {
    if (power == number - 1) return false;
    power = product_modulo(power, power, number);
  }
  return true;
}

bool is_prime(Number number) {
  for (const Number prime : kSmallPrimes) {
    if (number % prime == 0) return number == prime;
  }
  return std::ranges::none_of(kSmallPrimes, [&](Number base) { return shows_composite(base, number); });
}

}  // namespace

Number prime_at_most(Number bound) {
  while (bound > 2 && !is_prime(bound)) --bound;
  return bound;
}

Number divisible_at_most(Number bound) {
  // In the order in which they add the most divisors for their size.
  constexpr std::array<Number, 20> kFactors{2, 3, 2, 5, 2, 3, 7, 2, 11, 13, 2, 3, 5, 17, 19, 2, 23, 7, 29, 31};
  Number number = 1;
  for (const Number factor : kFactors) {
    if (number <= bound / factor) number *= factor;
  }
  return bound < 1 ? bound : bound / number * number;
}

}  // namespace rulefuzz::choices
