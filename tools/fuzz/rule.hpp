// A rule that can be fuzzed, as a game offers it.
#pragma once

#include "rulefuzz/engine/agreement.hpp"
#include "tools/fuzz/batch_runner.hpp"
#include "tools/search/search_options.hpp"

namespace rulefuzz::fuzzing {

/// What one rule is fuzzed with. With neither `impl` nor `inject`, the subject is rulefuzz's own optimized rule.
struct Plan {
  jobs::SearchOptions search;
  int min_size = 1;
  int max_size = 0;
  std::optional<std::int64_t> max_value;
  std::shared_ptr<const Impl> impl;
  std::string inject;
  bool has_one_target = false;  // The user has chosen the vector target.
  bool is_a_probe = false;      // All that counts is whether it fails, so nothing is shrunk.

  [[nodiscard]] bool is_ours() const { return !impl && inject.empty(); }

  /// None where only a number of cases ends the search.
  [[nodiscard]] std::optional<double> seconds() const;
  /// Leaves one of so many equal shares of the time and the cases.
  void share_among(std::size_t parts);
  /// `block` is how many cases are worth a worker's taking at once, in process.
  [[nodiscard]] CampaignOptions for_campaign(const std::string& rule, std::size_t block) const;
};

struct Rule {
  std::string name;
  std::string problem;
  std::vector<Function> functions;  // `--impl` defines any of these.
  std::vector<std::string> faults;  // `--inject` takes any of these.
  std::function<report::Result(const Plan&)> fuzz;
  std::int64_t highest_value = 0;  // For a user's rule with no `--max-tile`. 0 where that flag means nothing.
};

/// An AC, unless nothing was compared.
report::Result result_without_failure(const std::string& rule, std::uint64_t compared, std::uint64_t undecided,
                                      Ending ending);

/// Proves the optimized rule on small cases, and samples it for the rest of the time. Any other subject is only
/// sampled, and so is ours in a short or a narrowed run. `proved` says what the proof covers.
report::Result proved_and_sampled(Plan plan, const std::function<detail::Settled()>& prove, Note proved,
                                  const std::function<report::Result(const Plan&)>& sample);

/// The result for a failure of a rule, with no judge input yet.
template <class Case, class Result>
report::Result result_for(const std::string& rule, std::uint64_t cases, const Failure<Case, Result>& failure) {
  report::Result result{rule, failure.verdict, cases, "", failure.actual.detail};
  result.counterexample = {.minimality = failure.minimality, .runs = failure.runs, .confirmed_by = "reference"};
  if (failure.other_result) result.observations.push_back({"Not deterministic: the same input gave two results."});
  return result;
}

}  // namespace rulefuzz::fuzzing
