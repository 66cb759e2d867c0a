// `fuzz`: a rule's implementation against the reference.
#pragma once

#include "rulefuzz/jobs/rules.hpp"
#include "rulefuzz/jobs/search_options.hpp"

namespace rulefuzz::jobs {

struct FuzzOptions {
  SearchOptions search;
  std::vector<std::string> rules;  // Empty: all that the subject has.
  fs::path impl;
  judge::Arguments flags;
  judge::JudgeOptions judge;
  std::string inject;
  int min_side = 1;
  int max_side = kMaxSide;
  std::optional<Tile> max_tile;
};

report::Report fuzz(const FuzzOptions& options);

/// What one rule is fuzzed with.
struct FuzzPlan {
  SearchOptions search;
  generators::BoardLimits limits;
  bool is_in_process = true;
  bool tries_deep_search = false;

  [[nodiscard]] CampaignOptions for_campaign(const std::string& rule, std::size_t block) const;
};

report::Result fuzz_merge(const MoveSubject& move, const FuzzPlan& plan);
report::Result fuzz_search(const std::function<SearchSubject(Depths)>& search, const FuzzPlan& plan);
report::Result fuzz_dice(const Rules& rules, const FuzzPlan& plan);

/// Looks for a judge input on which `solver` fails with the result's verdict, and adds it to the counterexample.
/// `clues` are tried first.
void lift_to_judge_input(const Subject<Board, Tile>& solver, const std::vector<Board>& clues, const FuzzPlan& plan,
                         report::Result& result);

/// The result for a failure of a rule, with no judge input yet.
template <class Case, class Result>
report::Result result_for(const std::string& rule, std::uint64_t cases, const Failure<Case, Result>& failure) {
  report::Result result{rule, failure.verdict, cases, "", failure.actual.detail};
  result.counterexample = {.minimality = failure.minimality, .runs = failure.runs, .confirmed_by = "reference"};
  if (failure.other_result) result.observations.push_back({"Not deterministic: the same input gave two results."});
  return result;
}

}  // namespace rulefuzz::jobs
