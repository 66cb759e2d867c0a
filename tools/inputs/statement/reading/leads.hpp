// The words with which a statement turns to a line: "둘째 줄부터", "the next n lines", "one per line".
#pragma once

#include "tools/inputs/statement/reading/outline.hpp"

namespace rulefuzz::statement {

struct Lead {
  std::size_t start;  // Its first word.
  std::size_t end;
  Clause::Lines lines = Clause::Lines::unsaid;
  bool may_open = false;  // Otherwise it says more of the lines at hand.
  bool is_of_the_first = false;
  bool is_an_ordinal = false;
  bool starts_a_run = false;               // As "from the second line" does.
  bool has_one_value_each = false;         // As "each on a separate line" says.
  std::optional<std::size_t> number = {};  // Of the line that its ordinal names.
  std::optional<Term> count = {};
  std::vector<std::string> names = {};  // In its count or its ordinal.
};

/// In the order of the words.
std::vector<Lead> leads_in(const std::vector<Word>& words);

}  // namespace rulefuzz::statement
