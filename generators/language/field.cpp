#include "generators/language/field.hpp"

#include <array>
#include <charconv>

#include "generators/language/expression.hpp"

namespace rulefuzz::language {
namespace {

std::size_t places_of(Wide unit) {
  std::size_t places = 0;
  for (; unit > 1; unit /= 10) ++places;
  return places;
}

// It may have fewer places than the description, or more if those are 0.
std::optional<Number> real_in(std::string_view word, std::size_t places) {
  const std::size_t point = std::min(word.find('.'), word.size());
  std::string fraction(word.substr(std::min(point + 1, word.size())));
  if (point == 0 || fraction.find_first_not_of('0', places) != std::string::npos) return std::nullopt;
  fraction.resize(places, '0');
  const std::string digits = std::string(word.substr(0, point)) + fraction;
  Number value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return error == std::errc() && end == digits.data() + digits.size() && word != "-" ? std::optional(value)
                                                                                     : std::nullopt;
}

Number read_option(const Field& field, TextReader& reader) {
  const std::string_view word = reader.word(field.name);
  const bool is_number =
      field.unit != kWordUnit && !reader.is_strict() && (field.unit != 1 || word.find('.') == std::string_view::npos);
  for (std::size_t place = 0; place < field.options.size(); ++place) {
    if (field.options[place].text == word) return static_cast<Number>(place);
  }
  std::string listing;
  for (std::size_t place = 0; place < field.options.size(); ++place) {
    if (is_number && real_in(word, places_of(field.unit)) == field.options[place].value)
      return static_cast<Number>(place);
    if (listing.size() < 80) listing += field.options[place].text + (listing.size() < 70 ? ", " : ", ..., ");
  }
  reader.reject(field.name + " must be one of " + listing + "not " + quoted_word(word));
}

}  // namespace

void Field::write(Number choice, std::string& text) const {
  if (!options.empty()) {
    text += options[static_cast<std::size_t>(choice)].text;
    return;
  }
  if (unit == 1 && choice >= 0 && choice <= 9) {  // Most values of most large inputs.
    text += static_cast<char>('0' + choice);
    return;
  }
  if (choice < 0) text += '-';
  std::array<char, 24> digits{};
  const char* const end = std::to_chars(digits.begin(), digits.end(), choices::distance_between(choice, 0)).ptr;
  const auto length = static_cast<std::size_t>(end - digits.data());
  const std::size_t places = places_of(unit);
  if (places >= length) text.append(places + 1 - length, '0');
  text.append(digits.data(), length);
  if (places > 0) text.insert(text.size() - places, ".");
}

Number Field::read(TextReader& reader, Number low, Number high) const {
  if (!options.empty()) return read_option(*this, reader);
  if (unit == 1) return reader.integer(name, low, high);
  const auto written = [&](Number value) {
    std::string text;
    write(value, text);
    return text;
  };
  const std::string_view word = reader.word(name);
  const std::optional<Number> value = real_in(word, places_of(unit));
  if (!value || *value < low || *value > high)
    reader.reject(name + " must be in " + written(low) + ".." + written(high) + ", with no more places, not " +
                  quoted_word(word));
  if (reader.is_strict() && word != written(*value))
    reader.reject(name + " must be written " + written(*value) + ", not " + quoted_word(word));
  return *value;
}

}  // namespace rulefuzz::language
