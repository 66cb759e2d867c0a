// The formulas among a sentence's words.
#pragma once

#include "tools/inputs/guess/layout.hpp"
#include "tools/inputs/statement/reading/words.hpp"

namespace rulefuzz::statement {

/// A subject is what a statement speaks of: `n`, `grid[][]`, `s.length`, `|x|` for a size or a length, `sum n`, or `?3`
/// for something with no name.
inline std::string sum_of(std::string_view subject) { return "sum " + std::string(subject); }
/// What the subject is the sum of. Nothing if it is no sum.
std::optional<std::string_view> summed_in(std::string_view subject);

struct Term {
  std::string text;  // As a description writes it, with {} for each subject.
  std::vector<std::string> subjects = {};
  std::optional<long double> value = {};
  std::int64_t zeros = 0;           // Of a power of ten that is too large for `value`.
  std::vector<Term> least_of = {};  // If it is a min(…).

  static Term of_number(long double number);
  static Term of_subject(std::string subject) { return {"{}", {std::move(subject)}}; }

  [[nodiscard]] bool is_a_subject() const { return text == "{}"; }
  [[nodiscard]] bool is_a_sum() const { return is_a_subject() && summed_in(subjects.front()); }
  [[nodiscard]] bool is_a_remainder() const;
  [[nodiscard]] std::string bracketed() const { return value || is_a_subject() ? text : "(" + text + ")"; }
};

/// Nothing unless it is as simple as 2*n-1, 2^n or n*(n-1)/2.
std::optional<guess::Formula> formula_of(const Term& term);

/// Two numbers are worked out at once.
Term combined(Term left, std::string_view sign, const Term& right);
Term remainder_of(const Term& dividend, const Term& divisor);

class TermReader {
 public:
  TermReader(const std::vector<Word>& words, const std::set<std::string>& known) : words_(words), known_(known) {}

  /// The longest that starts at `at`, which is moved past it. With `takes_any_name`, it may be an ordinary word.
  std::optional<Term> term(std::size_t& at, bool takes_any_name = false) const;

  /// A name, with what follows it in Korean, such as "의 길이". `particle` is the rest of the last word that it took.
  std::optional<std::string> subject(std::size_t& at, bool takes_any_name, std::string& particle) const;

  [[nodiscard]] bool is_a_variable(std::size_t at) const;
  [[nodiscard]] bool sees(std::size_t at, std::string_view any_of) const { return statement::sees(words_, at, any_of); }

 private:
  std::optional<Term> operation(std::size_t& at, bool takes_any_name, std::size_t level) const;
  std::optional<Term> factor(std::size_t& at, bool takes_any_name) const;
  std::optional<Term> call(std::size_t& at) const;

  const std::vector<Word>& words_;
  const std::set<std::string>& known_;
  mutable int depth_ = 0;
};

}  // namespace rulefuzz::statement
