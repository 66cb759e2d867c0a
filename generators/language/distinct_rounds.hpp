// Keeps the rounds of a repeat distinct while they are drawn.
#pragma once

#include <unordered_set>

#include "generators/language/medium.hpp"

namespace rulefuzz::language {

/// What a `distinct` or a `sorted` compares in the round that began at `start`. Empty if it has none of those names.
std::vector<Wide> key_since(const Medium& medium, const Expression& call, const Medium::Mark& start);

class DistinctRounds {
 public:
  /// Each rule is a call of `distinct`.
  DistinctRounds(Medium& medium, const std::vector<Expression>& rules)
      : medium_(medium), rules_(rules), taken_from_below_(rules.size()) {}

  /// Runs `draw` with the help that the last refusal called for.
  template <class Draw>
  std::optional<Refusal> with_help(const Draw& draw) {
    // An outer repeat may be giving help too.
    std::vector<Choice>& dictated = medium_.choices.dictated;
    const std::size_t outer = dictated.size();
    dictated.insert(dictated.end(), dictated_.begin(), dictated_.end());
    dictated_.clear();
    medium_.choices.added_scale += added_scale_;
    std::optional<Refusal> refusal = draw();
    medium_.choices.added_scale -= added_scale_;
    dictated.resize(outer);
    return refusal;
  }

  /// Takes the round that began at `start`, unless it repeats an earlier one. It may then overwrite its choices.
  bool admit(const Medium::Mark& start, std::size_t tries);

 private:
  [[nodiscard]] std::optional<std::uint64_t> hash_since(std::size_t rule, const Medium::Mark& start) const;
  [[nodiscard]] bool has_seen(std::optional<std::uint64_t> hash) const { return hash && seen_.count(*hash) > 0; }
  void help_the_next_try(const Medium::Mark& start, std::size_t tries);
  std::optional<Choice> free_value_for(std::size_t rule, const Medium::Mark& start);

  Medium& medium_;
  const std::vector<Expression>& rules_;
  std::unordered_set<std::uint64_t> seen_;       // Hashes. A collision only costs another draw.
  std::vector<std::uint64_t> taken_from_below_;  // For each rule, so many of the lowest values are known to be taken.
  std::vector<Choice> dictated_;
  Number added_scale_ = 0;
};

}  // namespace rulefuzz::language
