// The words of a statement's sentences, in English or Korean.
#pragma once

#include <set>

#include "tools/spec/statement/statement.hpp"

namespace rulefuzz::statement {

struct Word {
  enum class Kind { number, latin, korean, quoted, mark };

  Kind kind;
  std::string text;       // A mark has one spelling: <=, >=, !=, *, - or ...
  std::string path = {};  // After a name: [] for an index, [2] for a fixed one, and .length or .val.
  bool is_indexed = false;
  bool is_joined = false;  // No space comes before it.
  long double number = 0;
  bool is_numbered = false;    // As a_1 is.
  bool is_a_name = false;      // Of a value that the input may hold.
  std::string subscript = {};  // As it is written, with commas between several.

  [[nodiscard]] bool is(std::string_view any_of) const;
};

inline bool sees(const std::vector<Word>& words, std::size_t at, std::string_view any_of) {
  return at < words.size() && words[at].is(any_of);
}

/// As "prices" is.
inline bool sees_a_plural(const std::vector<Word>& words, std::size_t at) {
  return at < words.size() && words[at].text.size() > 3 && words[at].text.ends_with('s') &&
         !words[at].is("does contains denotes");
}

/// As a Korean word does, whatever its ending.
bool starts_with_any(const std::vector<Word>& words, std::size_t at, std::string_view stems);

inline bool is_a_letter(char letter) { return (letter & 0x80) == 0 && std::isalpha(letter) != 0; }
inline bool is_a_mark(char letter) { return std::isalnum(letter & 0x7F) == 0; }

/// A paragraph with so many & is a table of TeX. It is one sentence.
inline constexpr int kCellsOfATable = 4;

struct Sentence {
  Section section;
  std::string text;
  std::vector<Word> words;

  [[nodiscard]] bool is_about_the_input() const { return section == Section::input || section == Section::constraints; }
};

struct Prose {
  std::vector<Sentence> sentences;
  std::vector<std::string> of_the_output;  // Sentences. They are not read, but may promise something.
  std::set<std::string> indices;           // The names that stand in subscripts.
};

/// `known` are names that are surely whole, such as the parameter my_a.
Prose prose_of(const Statement& statement, const std::set<std::string>& known, const std::vector<std::string>& samples);

}  // namespace rulefuzz::statement
