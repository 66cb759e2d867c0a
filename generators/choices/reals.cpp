#include "generators/choices/reals.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace rulefuzz::choices {

Decimal Decimal::of(double value) {
  if (std::abs(value) < 1e17 && value == std::trunc(value)) return {.digits = static_cast<Number>(value)};
  std::array<char, 32> room{};
  std::string text(room.data(), std::to_chars(room.begin(), room.end(), value, std::chars_format::scientific).ptr);
  const std::size_t mark = text.find('e');
  const Number places = text.find('.') < mark ? static_cast<Number>(mark - text.find('.') - 1) : 0;
  const Number exponent = std::stoll(text.substr(mark + 1)) - places;
  std::erase(text, '.');
  return {.exponent = exponent, .digits = std::stoll(text)};
}

double Decimal::value() const {
  return std::strtod((std::to_string(digits) + 'e' + std::to_string(exponent)).c_str(), nullptr);
}

}  // namespace rulefuzz::choices
