// The values that names have had so far, and what expressions come to.
#pragma once

#include "generators/language/expression.hpp"
#include "generators/language/field.hpp"
#include "generators/language/intervals.hpp"

namespace rulefuzz::language {

/// One value of a name: its cells on the tape, or a number that was worked out.
struct Entry {
  std::size_t first = 0;
  std::size_t count = 1;
  std::size_t columns = 1;
  std::optional<Number> computed = {};
  std::size_t time = 0;
};

/// From where an expression looks at the scope.
struct View {
  struct Binding {
    std::size_t column;
    Wide value;
    const Binding* outer;
  };
  std::size_t since = 0;                  // Earlier rounds are left out of sums.
  std::optional<std::size_t> round = {};  // With it, the names of a finished repeat are as they were at that time.
  const Binding* bindings = nullptr;
};

class Scope {
 public:
  Scope(const std::vector<Field>& fields, const choices::Tape& tape, std::size_t columns)
      : fields_(fields), tape_(tape), columns_(columns) {}

  void note(std::size_t column, Entry entry);
  [[nodiscard]] std::size_t now() const { return clock_; }
  void forget_since(std::size_t time);

  /// Nothing for an index out of range or a division by zero. Throws DescriptionError on overflow.
  [[nodiscard]] std::optional<Wide> evaluate(const Expression& expression, const View& view = {}) const;
  [[nodiscard]] bool holds(const Expression& condition, const View& view = {}) const {
    return evaluate(condition, view).value_or(0) != 0;
  }
  /// Calls `visit(inner, view)` for each index of a `for`, or each round; `inner` is what is to be evaluated there.
  /// Returns false if a call does, or if the indices have no value.
  bool for_each_view(const Expression& many, const View& view,
                     const std::function<bool(const Expression&, const View&)>& visit) const;
  [[nodiscard]] std::vector<Wide> values_of(const Expression& many, const View& view) const;
  /// What `distinct` or `sorted` compares: a tuple for each round, or else for each row or cell.
  [[nodiscard]] std::vector<std::vector<Wide>> tuples(const Expression& call, const View& view) const;

  [[nodiscard]] const Entry* latest(const Name& name, const View& view) const;
  /// Where a name with indices lies on the tape.
  [[nodiscard]] std::optional<std::size_t> place_of(const Expression& cell, const View& view) const;
  [[nodiscard]] Wide value_at(std::size_t place) const {
    return fields_[tape_.choices[place].label].value_of(tape_.choices[place].value);
  }

  struct Entries {
    const Entry* first;
    const Entry* last;
    [[nodiscard]] const Entry* begin() const { return first; }
    [[nodiscard]] const Entry* end() const { return last; }
  };
  /// One for each round of a finished repeat, or else the latest.
  [[nodiscard]] Entries entries_of(const Name& name, const View& view) const;

 private:
  [[nodiscard]] const Entry* entry_of(const Expression& cell, const View& view) const;
  bool for_each_value(const Expression& many, const View& view, const std::function<void(Wide)>& visit) const;
  [[nodiscard]] std::vector<Wide> sorted_values_of(const std::vector<Expression>& lists, const View& view) const;
  /// Those of `apart`. Nothing unless both ends come equally often.
  [[nodiscard]] std::optional<std::vector<Interval>> intervals(const Expression& call, const View& view) const;
  [[nodiscard]] Wide tally(const Expression& call, const View& view) const;
  [[nodiscard]] std::optional<Wide> aggregate(const Expression& call, const View& view) const;
  void spend(const Expression& where, std::size_t steps) const;

  const std::vector<Field>& fields_;
  const choices::Tape& tape_;
  std::vector<std::vector<Entry>> columns_;
  std::size_t clock_ = 0;
  mutable std::size_t steps_ = 0;
};

}  // namespace rulefuzz::language
