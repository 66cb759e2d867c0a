#include "tools/games/dice/fuzz_dice.hpp"

#include "reference/faults/faulty_dice.hpp"
#include "rulefuzz/generators/domains.hpp"
#include "rulefuzz/optimized/dice.hpp"
#include "rulefuzz/reference/dice.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "tools/games/common_parts.hpp"
#include "tools/games/dice/dice_play.hpp"
#include "tools/games/proofs.hpp"

namespace rulefuzz::catalog {
namespace {

using namespace fuzzing;
using DiceSubject = Subject<DiceCase, DiceResult>;

const Function kDice{
    "rulefuzz_dice",
    "int rulefuzz_dice(int n, int m, int x, int y, const int *map, int k, const int *commands, int *tops);"};

DiceSubject users_dice(const std::shared_ptr<const Impl>& impl) {
  const auto encode = [function = impl->number_of(kDice)](const DiceCase& input, Calls& calls) {
    calls.begin(function, 8).size(input.rows()).size(input.columns()).number(input.row).number(input.column);
    calls.grid(kInput, input.map)
        .size(std::ssize(input.commands))
        .array(kInput, input.commands)
        .output(input.commands.size());
  };
  const auto decode = [](const DiceCase& input, Results& results) {
    const int count = results.next();
    if (count < 0 || count > std::ssize(input.commands))
      throw std::length_error("it returned a count that is not in 0..k");
    DiceResult result{std::vector<int>(input.commands.size())};
    for (int& top : result.tops) top = results.next();
    result.tops.resize(count);
    return result;
  };
  return batched<DiceCase, DiceResult>(impl, encode, decode);
}

DiceSubject subject_of(const Plan& plan) {
  if (plan.impl) return users_dice(plan.impl);
  for (const auto& known : faults::dice_faults()) {
    if (known.name == plan.inject)
      return in_process<DiceCase, DiceResult>(
          [mistake = known.mistake](const DiceCase& input) { return faulty_dice(mistake, input); });
  }
  if (plan.is_ours()) return in_process<DiceCase, DiceResult>(optimized::roll_dice);
  // A rule has no output but its result, so the stray debug line is a number before the answer.
  return in_process<DiceCase, DiceResult>([](const DiceCase& input) {
    DiceResult result = reference::roll_dice(input);
    result.tops.insert(result.tops.begin(), input.rows());
    return result;
  });
}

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

report::Result sample_walks(const Plan& plan) {
  Trial<DiceCase, DiceResult> trial{generators::dice_domain(plan.max_size),
                                    in_process<DiceCase, DiceResult>(reference::roll_dice), subject_of(plan)};
  trial.answer_text = [](const DiceResult& result) { return reference::tops_text(result.tops); };
  if (plan.impl) trial.agree = same_tops;  // It does not show its map and faces.
  const auto finding = campaign(trial, plan.for_campaign("dice", 32));
  if (!finding.failure) return result_without_failure("dice", finding.cases, finding.unanswered, finding.ending);
  if (plan.is_a_probe) return result_for("dice", finding.cases, *finding.failure);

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

report::Result fuzz_dice(const Plan& plan) {
  const int side = std::min(2, plan.max_size);
  return proved_and_sampled(
      plan, [side] { return prove_the_die(side, side, 1); },
      {"proved for streams of any length on maps of up to {0} by {0} with digits 0 and 1; all else is sampled",
       {std::to_string(side)}},
      sample_walks);
}

}  // namespace

Rule dice_rule() {
  Rule rule{"dice", "14499", {kDice}, {kDebugOutputFault}, fuzz_dice};
  for (const auto& known : faults::dice_faults()) rule.faults.emplace_back(known.name);
  return rule;
}

}  // namespace rulefuzz::catalog
