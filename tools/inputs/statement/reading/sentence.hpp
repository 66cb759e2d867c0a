// The bounds that one sentence states: as a chain of comparisons, or in words.
#pragma once

#include "tools/inputs/statement/reading/facts.hpp"

namespace rulefuzz::statement {

template <class Is>
bool is_any_part(std::string_view parts, const Is& is, char separator = '/') {
  for (std::size_t start = 0, end = 0; start <= parts.size(); start = end + 1) {
    end = std::min(parts.find(separator, start), parts.size());
    if (is(parts.substr(start, end - start))) return true;
  }
  return false;
}

struct SentenceAtHand {
  std::size_t index;
  std::size_t first_place;  // Among all words.
  const TermReader& terms;
  std::map<std::string, std::vector<std::string>>& names_of_nouns;  // From "높이 H", for a later "높이는".
};

void add_relations(const SentenceAtHand& sentence, Facts& facts);

/// Then a length is that of a text, though the samples show a number there.
bool speaks_of_a_text(const std::string& text);

/// `parts` have / between them. In one, … stands for any text.
bool has_any(std::string_view text, std::string_view parts);

}  // namespace rulefuzz::statement
