// Numbers that are spelled out.
#pragma once

#include "tools/inputs/statement/reading/words.hpp"

namespace rulefuzz::statement {

/// From "two" or "세". 0 for any other word.
std::size_t small_number_in(const Word& word);

/// As in "forty", "one hundred thousand" or "2 million". `at` is moved past it.
std::optional<long double> spelled_number_at(const std::vector<Word>& words, std::size_t& at);

/// From 0, among words with spaces between them.
std::optional<std::size_t> place_among(std::string_view spellings, std::string_view text);

}  // namespace rulefuzz::statement
