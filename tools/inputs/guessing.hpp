// The guess at a problem's input: from its examples, and from its statement if it has one.
#pragma once

#include <mutex>

#include "tools/inputs/guess/departures.hpp"
#include "tools/inputs/statement/stated_form.hpp"
#include "tools/inputs/validator.hpp"

namespace rulefuzz {

/// By the examples alone, as lines or as a function's arguments.
std::optional<guess::Form> plain_guess(const Specification& spec, const std::vector<std::string>& examples);

/// What the statement did not say, as sentences for the user. Empty if it said all.
std::string gaps_in(const statement::StatedForm& stated);

/// A line that lists them. Empty if there are none.
std::string habits_in(const statement::StatedForm& stated);

class Guess {
 public:
  using Maker = std::shared_ptr<const language::Described>;

  /// What there is to make legal inputs, other than a guess.
  struct Help {
    const Validator* validator = nullptr;
    bool has_generators = false;
  };

  /// Null if no layout fits the examples.
  static std::unique_ptr<const Guess> of(const Specification& spec, std::vector<std::string> examples, Help help);
  Guess(const Specification& spec, guess::Form form, std::vector<std::string> examples, Help help);

  [[nodiscard]] const Maker& maker() const { return maker_; }
  /// Its cases keep what every sample does.
  [[nodiscard]] Maker habitual_maker() const { return has_stated_bounds() ? stated_->habitual.maker() : maker_; }
  /// Its cases need not. Null if that makes no difference.
  [[nodiscard]] Maker loose_maker() const { return departures_ ? departures_->loose() : nullptr; }
  /// With the bounds that the validator takes.
  [[nodiscard]] const Maker& widened_maker(const std::function<bool(const Input&)>& is_legal) const;

  [[nodiscard]] bool is_of_arguments() const { return form_.calling != nullptr; }
  [[nodiscard]] bool has_stated_bounds() const { return stated_ && stated_->has_stated_bounds; }
  [[nodiscard]] const std::optional<statement::StatedForm>& stated() const { return stated_; }
  [[nodiscard]] std::vector<std::string> assumed_by(const std::string& input) const;
  /// Shows the guess to the user. Nothing if a validator vouches for its cases.
  [[nodiscard]] std::optional<std::string> remark() const;

 private:
  const Specification& spec_;
  guess::Form form_;
  std::vector<std::string> examples_;  // Those that it reads.
  Help help_;
  Maker maker_;
  std::optional<statement::StatedForm> stated_;
  std::optional<guess::Departures> departures_;  // Where there is no help.

  mutable std::once_flag widening_;
  mutable Maker widened_;
};

}  // namespace rulefuzz
