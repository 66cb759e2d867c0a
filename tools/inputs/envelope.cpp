#include "tools/inputs/envelope.hpp"

#include <algorithm>
#include <cmath>

#include "tools/support/text.hpp"

namespace rulefuzz {

void Envelope::add(std::string_view start, std::size_t bytes) {
  most_bytes_ = std::max(most_bytes_, bytes);
  if (start.size() < bytes) start = start.substr(0, start.find_last_of(" \n") + 1);
  for (std::string_view word = take_word(start); !word.empty(); word = take_word(start)) {
    const bool is_numeral = word.find_first_not_of("-.0123456789") == std::string_view::npos;
    const std::optional<double> number = is_numeral ? number_in<double>(word) : std::nullopt;
    // Digits too many for a number are a word.
    has_words_ = has_words_ || !number;
    if (!number) continue;
    largest_number_ = std::max(largest_number_, std::abs(*number));
    if (contains(word, ".")) places_.insert(decimal_places_of(word));
  }
}

bool Envelope::holds(std::string_view text) const {
  constexpr std::size_t kFarLonger = 10;
  constexpr std::size_t kShortBytes = 1000;
  constexpr double kFarLarger = 1000;
  if (text.size() > std::max(kShortBytes, kFarLonger * most_bytes_)) return false;
  Envelope own;
  own.add(text, text.size());
  if (own.has_words_ && !has_words_) return false;
  // Among words, what looks like a number may be one of them.
  if (has_words_ && places_.empty()) own.places_.clear();
  const bool has_usual_places = places_.size() > 1 ? !own.places_.contains(0) || places_.contains(0)
                                                   : std::ranges::includes(places_, own.places_);
  return has_usual_places && own.largest_number_ <= kFarLarger * std::max(1.0, largest_number_);
}

}  // namespace rulefuzz
