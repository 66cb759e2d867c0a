// Chains of comparisons, such as 1 <= l, r <= n.
#pragma once

#include "tools/inputs/statement/reading/sentence.hpp"

namespace rulefuzz::statement {

using Terms = std::vector<Term>;

/// Stands at a word of one sentence, and adds what it reads to the facts.
class ChainReader {
 public:
  ChainReader(const SentenceAtHand& sentence, Facts& facts)
      : at_hand_(sentence), terms_(sentence.terms), words_(facts.sentences[sentence.index].words), facts_(facts) {}

 protected:
  /// Moves past the chain, if one starts here.
  bool read_chain();
  /// The same for (x_1, y_1) != (x_2, y_2).
  bool read_unequal_points();
  void relate(const Term& left, Relation::Kind kind, const Term& right, bool is_implied = false);
  /// A new subject, for what is spoken of here with no name.
  std::string unnamed(bool is_a_length);
  std::vector<std::string> subjects_of_noun(std::string_view noun);

  const SentenceAtHand& at_hand_;
  const TermReader& terms_;
  const std::vector<Word>& words_;
  Facts& facts_;
  std::size_t at_ = 0;

 private:
  [[nodiscard]] std::vector<std::string> nouns_at_hand() const;
  Terms side(std::size_t& at, bool may_be_several);
  Terms point_at(std::size_t& at) const;
  Terms first_side(std::size_t& at);
  [[nodiscard]] bool is_of_some_cases(std::size_t end, const std::vector<std::string>& signs) const;
  [[nodiscard]] bool has_only_names_before_a_comparison() const;
  void join_unequal_sides(std::vector<Terms>& sides, std::vector<std::string>& signs);
  void relate_all(const std::vector<Terms>& sides, const std::vector<std::string>& signs);
};

}  // namespace rulefuzz::statement
