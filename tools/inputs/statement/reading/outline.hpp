// What a statement's input section says of the lines: "the first line has n and m", "m lines follow".
#pragma once

#include "tools/inputs/statement/reading/terms.hpp"

namespace rulefuzz::statement {

/// It speaks of one line, or of one run of lines.
struct Clause {
  enum class Lines { unsaid, one, many };
  struct Given {
    std::string name;
    std::size_t place;
    bool is_numbered;
  };

  std::size_t first_place = 0;  // Among all words.
  Lines lines = Lines::unsaid;
  std::optional<Term> count = {};            // Of its lines.
  std::vector<std::string> counted_by = {};  // The names in that, or in "up to line N+1".
  std::vector<Given> given = {};
  bool has_like_lines = false;  // As "each line" says.
  std::size_t width = 0;        // As in "three integers".
  bool has_a_list = false;
  std::string length_of_list = {};  // A name.
  bool counts_tests = false;
  bool is_of_a_test = false;
  std::string text = {};                               // To the end of the sentence that says what it holds.
  std::size_t end_of_text = 0;                         // A place.
  bool is_drawn = false;                               // By a format block, which shows each value.
  std::optional<guess::Formula> formula_of_list = {};  // Of its length, in such a block.
};

/// A kind of line, as in "2 l r: print the sum".
struct Query {
  std::string kind;
  std::vector<std::string> names;
};

struct Outline {
  std::vector<Clause> clauses;
  std::vector<Query> queries = {};
  bool has_a_closing_line = false;
  bool may_have_kinds = false;                // Of line, such as commands.
  std::vector<guess::Formula> formulas = {};  // Of the counts of lines, values or letters.
  std::set<char> joining_signs = {};          // Of those that join two names, as N+M and N*M do.

  [[nodiscard]] bool has_tests() const { return !clauses.empty() && clauses.back().is_of_a_test; }
  /// The last that starts before that place.
  [[nodiscard]] std::optional<std::size_t> clause_at(std::size_t place) const;
};

/// The sentences' names must have been marked.
Outline outline_of(std::vector<Sentence>& sentences, const std::vector<std::string>& samples);

}  // namespace rulefuzz::statement
