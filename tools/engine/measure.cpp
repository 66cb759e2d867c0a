#include "rulefuzz/engine/measure.hpp"

#include <cctype>
#include <charconv>
#include <limits>

#include "rulefuzz/engine/random.hpp"

namespace rulefuzz {

std::uint64_t Measure::hash() const {
  std::uint64_t sum = mix(values, letters);
  std::uint64_t place = 0;
  for (const std::int64_t value : dictionary) sum += mix(static_cast<std::uint64_t>(value), ++place);
  return sum;
}

Measure measure_text(std::string_view text) {
  Measure measure;
  const char* const end = text.data() + text.size();
  const auto is_letter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
  bool quoted = false;
  for (const char* at = text.data(); at != end;) {
    std::int64_t number = std::numeric_limits<std::int64_t>::max();  // Stays if the digits overflow.
    const char* const after = quoted ? at : std::from_chars(at, end, number).ptr;
    if (after != at) {
      measure.add_cell(number);
      at = after;
      continue;
    }
    if (*at == '"') {
      quoted = !quoted;
    } else if (quoted) {
      measure.add_letter(1 + static_cast<unsigned char>(*at - 'a'));
    } else if (is_letter(*at) && (at == text.data() || !is_letter(at[-1]))) {
      ++measure.values;
    }
    ++at;
  }
  for (const char c : text) measure.dictionary.push_back(c);
  return measure;
}

}  // namespace rulefuzz
