// What all samples have in common may be promised, or may be chance. A case that departs from it says so.
#pragma once

#include "generators/choices/maker.hpp"
#include "tools/inputs/guess/form.hpp"

namespace rulefuzz::guess {

/// The orders and conditions that so few values could well show by chance.
std::vector<Regularity> chance_regularities(const Form& form, const std::vector<std::string>& samples);

/// A size that two or more samples share may be the only one allowed, and it makes the layout a poor guess.
Form with_shared_sizes_fixed(Form form, const std::vector<std::string>& samples);

/// Those of `form` that `loose` lacks.
std::vector<Regularity> regularities_lost(const Form& form, const Form& loose);

class Departures {
 public:
  /// From what the samples alone show.
  Departures(const Form& form, const std::vector<std::string>& samples);
  /// `loose` has the steps of `form`, but lacks some of its regularities.
  Departures(const Form& form, const Form& loose);

  /// The form without its chance regularities. Null if it has none.
  [[nodiscard]] const std::shared_ptr<const language::Described>& loose() const { return loose_; }
  /// What must be allowed for this input to be legal, though no sample shows it. Each is a clause.
  [[nodiscard]] std::vector<std::string> assumed_by(const std::string& input) const;

 private:
  struct Rule {
    std::shared_ptr<const language::Described> keeper;  // The loose form with only this rule.
    std::string departure;
  };

  std::shared_ptr<const language::Described> loose_;
  std::shared_ptr<const language::Described> widest_;
  std::vector<Rule> rules_;
  std::map<std::string, std::int64_t> least_counts_;
};

}  // namespace rulefuzz::guess
