// English sentences that cap a sum, as in "the sum of n·m over all test cases does not exceed 10^6".
#pragma once

#include "tools/inputs/statement/reading/terms.hpp"

namespace rulefuzz::statement {

struct Cap {
  std::vector<Term> sums;  // None where the words name no value, as in "the total length of the strings".
  bool is_of_lengths = false;
  Term top = {};
  bool is_strict = false;
  std::size_t end = 0;  // Among the sentence's words.
};

std::optional<Cap> cap_at(const std::vector<Word>& words, const TermReader& terms, std::size_t at);

/// The same for a sum that no top follows.
std::optional<Cap> total_at(const TermReader& terms, std::size_t at);

}  // namespace rulefuzz::statement
