// Corrects a guess by one fact after another. A correction that a sample contradicts is not made.
#pragma once

#include "tools/inputs/guess/form.hpp"
#include "tools/inputs/statement/reading/facts.hpp"

namespace rulefuzz::statement {

/// How many samples make a habit firm, by how else it could have come about.
inline constexpr std::size_t kIfHintedAt = 1;
inline constexpr std::size_t kIfSeldomChance = 2;
inline constexpr std::size_t kIfOftenChance = 3;
inline constexpr std::size_t kNever = SIZE_MAX;

class Corrector {
 public:
  /// The form's items have their meanings. `samples` must outlive this.
  Corrector(guess::Form guessed, const std::vector<std::string>& samples)
      : form(std::move(guessed)), samples_(&samples) {}

  /// These return whether the form holds the fact now.
  bool take(const Relation& relation);
  bool take(const Promise& promise, bool may_be_of_any_item);

  /// For items that have no top yet: a ≤ b gives a that of b, and a + b ≤ 9 or a * b ≤ 9 gives both 9. A cap on a sum
  /// over rows gives it to their count too.
  void take_implied_tops(const Relation& relation);

  /// a_i ≤ b_i, for two lists of one length. It changes how their size is written, so it comes last.
  bool take_cell_by_cell(const Relation& relation);

  /// p_i < i, or i ≤ r_i. It changes how the size is written too.
  bool take_by_its_index(const Relation& relation);

  /// Whether all that it speaks of are items.
  [[nodiscard]] bool is_about_items(const Relation& relation);
  /// Puts it right after the last of its items, or after the repeat that holds that.
  bool require(const std::string& condition, const std::vector<std::string>& items, bool is_over_rounds);
  /// The same for a habit. One that so many samples keep is hardly chance, and becomes firm: no case breaks it.
  bool presume(const std::string& condition, const std::vector<std::string>& items, std::size_t samples_to_be_firm,
               bool is_over_rounds = false);
  /// Makes the change unless a sample contradicts it.
  bool attempt(const std::function<void()>& change);
  /// In a sample, the values of a test stay below the count of tests only by chance.
  void free_from_the_count_of_tests();
  /// Keeps the count of each graph's edges to what its vertices allow.
  void fit_graphs();

  guess::Item& item_named(const std::string& name);
  /// The name of the first item that the statement calls so. Empty if there is none.
  [[nodiscard]] std::string item_meant_by(const std::string& subject);
  [[nodiscard]] std::size_t step_of(const std::string& name) const;
  /// Whether it is a single value on the first line of a counted repeat.
  [[nodiscard]] bool is_a_column(const std::string& name);
  /// Whether it is the first of those.
  [[nodiscard]] bool opens_a_round(const std::string& name);
  /// The count of the repeat that holds the item. Empty if there is none.
  [[nodiscard]] std::string rounds_of(const std::string& name) const;
  /// They are counted by i, from 1.
  void number_the_rounds_of(const std::string& column);
  /// Then its values in different rounds have nothing to do with one another.
  [[nodiscard]] bool is_once_a_test(const std::string& name) const;
  /// The name that the tops of both hold, as those of an edge's ends do. Empty if there is none.
  [[nodiscard]] std::string size_above_both(const guess::Item& one, const guess::Item& other) const;
  /// Whether the statement has given a condition, or "NAME TRAIT", "NAME letters" or "NAME words".
  [[nodiscard]] bool is_stated(const std::string& what) const { return stated_.contains(what); }
  [[nodiscard]] bool has_several_samples() const { return samples_->size() > 1; }
  [[nodiscard]] bool is_firm(const std::string& habit) const { return firm_.contains(habit); }
  /// Whether the statement has said how high the item goes, or how long its word gets.
  [[nodiscard]] bool is_bounded(const guess::Item& item) const;

  /// Outright, and not by way of another value.
  [[nodiscard]] bool has_stated(const guess::Item& item, bool high_end) const {
    if (!high_end) return stated_.contains(item.name + " low");
    return stated_.contains(item.name + " high") && !with_implied_tops_.contains(item.name);
  }

  guess::Form form;
  bool has_tests = false;  // The outermost repeat is of them.

 private:
  /// The values of an item, or the length of its word or list.
  struct Target {
    std::string item;
    bool is_a_length = false;
    bool is_a_size = false;  // Their absolute value.
    bool is_a_sum = false;
  };
  enum class End { low, high };

  /// The innermost, for the step at that place. Null if there is none.
  [[nodiscard]] const guess::Step* repeat_that_holds(std::size_t place) const;
  [[nodiscard]] std::vector<Target> targets_of(std::string subject);
  /// Of a name that several lines give, the one is meant that is nearest before `step`.
  [[nodiscard]] std::optional<Target> target_of(const std::string& subject, std::size_t step);
  [[nodiscard]] std::optional<std::string> text_of(const Term& term, std::size_t step);
  bool bound(const Target& target, End end, const Term& term, bool is_strict);
  bool bound_all(const Term& subject, End end, const Term& term, bool is_strict);
  bool bound_by_solving(const Term& side, End end, const Term& term, bool is_strict);
  bool take_within_a_list(const Relation& relation);
  bool take_of_a_matrix(const Relation& equation);
  bool take_unequal_to_its_index(const Term& list);
  bool take_as_a_condition(const Relation& relation);
  bool take_as_a_condition_at(const Relation& relation, std::size_t step);
  bool bound_the_size(const Target& target, End end, const Term& term, bool is_strict);
  std::vector<std::string> items_meant_by(const Promise& promise, bool may_be_of_any_item);
  bool take_order(const std::string& name, const std::string& trait);
  bool take_distinct_cells(const std::string& name);
  bool take_distinct_pair(const std::vector<std::string>& names, bool may_be_of_any_item);
  bool take_two_different_words();
  bool take_primes(const std::string& name);
  bool take_powers(const std::string& name);
  bool take_only(const std::string& name, const std::set<std::int64_t>& numbers);
  bool take_words(const std::vector<std::string>& words, bool overrule_a_length);
  bool take_letters(const std::string& name, const Promise& promise);

  const std::vector<std::string>* samples_;
  std::set<std::string> stated_;  // Ends of ranges, traits and conditions.
  std::set<std::string> with_implied_tops_;
  std::set<std::string> firm_;
};

}  // namespace rulefuzz::statement
