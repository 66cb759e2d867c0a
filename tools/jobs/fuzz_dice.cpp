// Fuzzes the die on its output, its final map and its faces.
#include "rulefuzz/jobs/fuzz.hpp"
#include "rulefuzz/problems/dice_play.hpp"
#include "rulefuzz/reference/judge_text.hpp"

namespace rulefuzz::jobs {
namespace {

std::string state_text(const DiceResult& result) {
  std::string text;
  for (const auto& row : result.map) text += reference::line_text({row.begin(), row.end()}) + "\n";
  const auto [top, bottom, east, west, north, south] = result.faces;
  return text +
         "top, bottom, east, west, north, south: " + reference::line_text({top, bottom, east, west, north, south});
}

bool same_tops(const DiceCase& /*input*/, const DiceResult& expected, const DiceResult& actual) {
  return expected.tops == actual.tops;
}

}  // namespace

report::Result fuzz_dice(const Rules& rules, const FuzzPlan& plan) {
  Trial<DiceCase, DiceResult> trial{generators::dice_domain(plan.limits.max_side), reference_rules().dice, rules.dice};
  if (!rules.shows_dice_state) trial.agree = same_tops;
  const auto finding = campaign(trial, plan.for_campaign("dice", 32));
  if (!finding.failure) return {"dice", Verdict::AC, finding.cases};

  auto failure = reduce(trial, *finding.failure, plan.search.for_reducing("dice"));
  report::Result result = result_for("dice", finding.cases, failure);
  report::Counterexample& example = *result.counterexample;
  if (failure.verdict == Verdict::WA && same_tops(failure.input, failure.expected, failure.actual.result)) {
    // A judge sees only the output, so the search goes on for an input where that differs.
    example.rule_case = reference::dice_text(failure.input);
    example.rule_case->pop_back();
    example.rule_expected = state_text(failure.expected);
    example.rule_actual = state_text(failure.actual.result);
    result.observations.push_back({"the printed numbers are right, but the final map or faces differ"});
    trial.agree = same_tops;
    const auto printed = campaign(trial, {plan.search.seed, plan.search.jobs, 20000});
    if (!printed.failure) return result;
    failure = reduce(trial, *printed.failure, plan.search.for_reducing("dice"));
    example.minimality = failure.minimality;
    example.runs += failure.runs;
  }
  example.input = reference::dice_text(failure.input);
  example.expected = reference::tops_text(failure.expected.tops);
  example.actual = reference::tops_text(failure.actual.result.tops);
  example.play = dice_play(failure.input, example.actual);
  return result;
}

}  // namespace rulefuzz::jobs
