// What a statement says of its input, in its own names.
#pragma once

#include <map>

#include <functional>
#include "tools/inputs/statement/reading/outline.hpp"
#include "tools/inputs/statement/reading/terms.hpp"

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
  enum class Kind { distinct, sorted, descending, permutation, prime, power, letters, words };
  Kind kind;
  std::vector<std::string> subjects;  // Those that its sentence names.
  std::size_t sentence = 0;
  std::string letters = {};
  std::vector<std::string> words = {};
  bool is_vague = false;     // It says "letters", and no case.
  bool is_a_legend = false;  // It says what some letters mean, and perhaps not what a text is made of.
  bool is_of_names = false;  // As "all names are unique" is.
};

/// A name, or something with no name, that the input may hold. A name that two lines give has two.
struct Mention {
  std::string name;
  std::size_t place = 0;  // Among all words, where the input's section gives it, or else where it first stands.
  bool is_in_the_input = false;
  bool is_indexed = false;
  bool is_a_count = false;
  bool is_a_text = false;                  // Though the samples may show a number, or one of a few words.
  bool is_only_a_length = false;           // As n is in "a string of length n", if no line gives it.
  bool is_of_any_line = false;             // As "all numbers" is.
  std::vector<std::string> nouns = {};     // That stand for it, where it has no name.
  std::optional<std::size_t> clause = {};  // Of the outline.
  std::optional<std::size_t> rank = {};    // Among the names that its clause gives.

  [[nodiscard]] bool has_a_name() const { return !name.starts_with('?'); }
};

struct Facts {
  std::vector<Sentence> sentences;
  std::vector<std::string> sentences_of_the_output;
  Outline outline;
  std::vector<Relation> relations;
  std::vector<Promise> promises;
  std::vector<Mention> mentions;                     // In the order of their places.
  std::map<std::string, std::string> row_names;      // From `edges[i] = [u, v]`, v gives edges[][1].
  std::map<std::string, std::string> names_of_sums;  // From "let S be the sum of n", S gives that subject.
  std::set<std::size_t> definitions;                 // The sentences that give those names.
  bool is_in_a_known_language = true;  // In any other, the formulas are read, but a promise would go unseen.

  void rename_subjects(const std::function<std::string(const std::string&)>& rename);
  /// `signs` are in lower case, with / between them.
  [[nodiscard]] bool speaks_of(std::string_view signs) const;
  /// The same, but not in the story or the subtasks.
  [[nodiscard]] bool the_input_speaks_of(std::string_view signs) const;
  /// Of any item, and in any section.
  [[nodiscard]] bool promises_that(Promise::Kind kind) const {
    return std::ranges::count(promises, kind, &Promise::kind) > 0;
  }
  /// Null for an item that has taken no name.
  [[nodiscard]] const Mention* mention_of(const std::vector<std::string>& meanings) const;
};

Facts facts_of(const Statement& statement, const std::set<std::string>& known, const std::vector<std::string>& samples);

/// The name at the heart of a subject.
std::string name_in(std::string_view subject);

}  // namespace rulefuzz::statement
