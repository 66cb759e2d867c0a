// What a statement says of its input, in its own names.
#pragma once

#include <map>

#include "tools/inputs/statement/terms.hpp"

namespace rulefuzz::statement {

struct Relation {
  enum class Kind { at_most, less, equal, unequal };
  Term left;
  Kind kind;
  Term right;
  std::size_t sentence = 0;
  bool is_implied = false;  // As 1 < n is by 1 < a < n, which holds only where there is an a.
};

struct Promise {
  enum class Kind { distinct, sorted, permutation, odd, even, letters, words };
  Kind kind;
  std::vector<std::string> subjects;  // Those that its sentence names.
  std::size_t sentence = 0;
  std::string letters = {};
  std::vector<std::string> words = {};
};

/// A name, or something with no name, that the input may hold.
struct Mention {
  std::string name;
  std::size_t place = 0;  // Among all words, where the input's section first has it, or else where it first stands.
  bool is_in_the_input = false;
  bool is_indexed = false;
  bool is_a_count = false;
  bool counts_lines = false;
  bool counts_values = false;
};

struct Facts {
  std::vector<Sentence> sentences;
  std::vector<Relation> relations;
  std::vector<Promise> promises;
  std::vector<Mention> mentions;                 // In the order of their places.
  std::map<std::string, std::string> row_names;  // From `edges[i] = [u, v]`, v gives edges[][1].
  bool is_in_a_known_language = true;            // In any other, the formulas are read, but a promise would go unseen.

  /// Null for an item that has taken no name.
  [[nodiscard]] const Mention* mention_of(const std::vector<std::string>& meanings) const;
};

Facts facts_of(const Statement& statement, const std::set<std::string>& known);

/// The name at the heart of a subject.
std::string name_in(std::string_view subject);

}  // namespace rulefuzz::statement
