#include "tools/referee/vetting.hpp"
#include "tools/referee/interactor.hpp"

#include <fmt/core.h>
#include <span>

namespace rulefuzz {
namespace {

// A stored answer may be a hint, such as the best score. Then no output can stand in for one, unless it is never read.
bool wants_hints(const Comparator& comparator, const std::vector<CheckerTrial>& trials) {
  const auto takes = [&](const CheckerTrial& trial, const std::string& answer, const std::string& output) {
    return !comparator.objection_to(trial.input, answer, output);
  };
  const auto has_a_hint = [&](const CheckerTrial& trial) {
    return trial.answer != trial.output && takes(trial, trial.answer, trial.output) &&
           !takes(trial, trial.answer, trial.answer);
  };
  const auto needs_no_answer = [&](const CheckerTrial& trial) {
    return takes(trial, "", trial.output) && takes(trial, "~\n", trial.output) &&
           takes(trial, trial.output, trial.output);
  };
  return std::ranges::any_of(trials, has_a_hint) && !std::ranges::all_of(trials, needs_no_answer);
}

}  // namespace

// The samples come first in the stream.
std::vector<CheckerTrial> trials_for_a_checker(const Jury& jury) {
  constexpr std::size_t kTrials = 6;
  constexpr std::uint64_t kMostCases = 16;
  const std::vector<Sample>& samples = jury.inputs.samples();
  std::vector<CheckerTrial> trials;
  for (std::uint64_t index = 0; index < kMostCases && trials.size() < kTrials; ++index) {
    const Input input = jury.domain().case_at(1, index);
    const Answer given = input ? jury.answers().answer(input) : Answer{};
    const std::optional<std::string> stored = index < samples.size() ? samples[index].answer : std::nullopt;
    if (given.is_known()) trials.push_back({input, stored.value_or(given.text), given.text});
  }
  return trials;
}

// A fresh case has an empty answer file, so the reference must pass stored ones with that too.
static void vet_interactor(const Jury& jury, const Interactor& interactor) {
  constexpr std::size_t kTrials = 3;
  if (!interactor.may_need_answer_files() || !jury.has_right_solution()) return;
  const std::vector<Sample>& samples = jury.inputs.samples();
  interactor.withhold_answer_files(true);
  interactor.judges_only_stored_tests =
      samples.empty() ||
      std::ranges::any_of(std::span(samples).last(std::min(kTrials, samples.size())),
                          [&](const Sample& sample) { return !jury.answers().plain_answer(sample.input).is_known(); });
  interactor.withhold_answer_files(false);
}

void vet_checker(const Jury& jury, bool is_an_audit) {
  if (jury.interactor() != nullptr) vet_interactor(jury, *jury.interactor());
  if (jury.spec.checker.empty()) return;
  const std::vector<CheckerTrial> trials = trials_for_a_checker(jury);
  if (trials.empty()) return;
  const std::string name = "the checker " + jury.spec.checker.file.string();
  const auto objection_to = [&](const CheckerTrial& trial) {
    return jury.comparator.objection_to(trial.input, trial.answer, trial.output);
  };
  if (wants_hints(jury.comparator, trials)) {
    jury.comparator.answers_are_hints = true;
  } else if (std::ranges::all_of(trials, [&](const CheckerTrial& trial) { return objection_to(trial).has_value(); })) {
    jury.faults.note({.topic = "a checker that takes nothing",
                      .what = name + " takes none of the reference's own outputs, so one of the two is at fault: " +
                              objection_to(trials.front()).value_or(""),
                      .input = trials.front().input,
                      .forbids_a_pass = true});
  } else if (!is_an_audit && std::ranges::all_of(trials, [&](const CheckerTrial& trial) {
               return jury.comparator.takes_anything(trial.input, trial.answer);
             })) {
    jury.faults.note({.topic = "lax checker",
                      .what = name + " takes anything, an empty output and junk too, so no output can be called right",
                      .input = trials.front().input,
                      .forbids_a_pass = true});
  }
}

void vet_reference(const Jury& jury, std::uint64_t seed) {
  constexpr std::uint64_t kOpeningCases = 30;
  static_cast<void>(jury.answers().answer(jury.inputs.first_case()));
  for (const Sample& sample : jury.inputs.samples()) {
    const Answer given = jury.answers().answer(sample.input);
    if (!sample.answer || !given.is_known() || *sample.answer == given.text) continue;
    if (jury.comparator.compare_with_stored(sample.input, *sample.answer, given.text).result == Comparison::right)
      continue;
    const Answer confirmed = jury.answers().confirm(sample.input, {});
    std::string hint = confirmed.is_known() ? jury.comparator.hint(*sample.answer, given.text) : confirmed.reason;
    if (hint.empty() && jury.spec.checker.empty()) hint = "if several answers are right, pass a --checker";
    throw ProblemError(fmt::format("the reference does not give the answer to {}, but: {}\n{}", sample.name,
                                   trimmed(given.text.substr(0, 200)), hint));
  }
  if (jury.spec.conventions.works_round_faults || jury.spec.accepted().empty()) return;
  for (std::uint64_t index = 0; index < kOpeningCases; ++index) {
    const Input input = jury.domain().case_at(seed, index);
    if (input && jury.inputs.doubt_about(input) == Doubt::none) jury.answers().cross_check(input);
  }
}

std::string who_confirms(const Jury& jury, const Input& input, const std::string& answer, bool may_ask) {
  const AnswerSource& answers = jury.answers();
  if (!jury.has_right_solution())
    return answers.answers_only_samples() || jury.inputs.answer_of_sample(input) ? "samples" : "majority";
  if (!may_ask) return "oracle";
  const Answer plain = answers.plain_answer(input);
  if (!plain.is_known()) return "oracle";
  if (jury.comparator.agree(input, answer, plain.text)) return "reference";
  if (answers.is_a_program()) return "others";
  throw ToolError("the right answer came out in two ways, so nothing can be judged on this input:\n" +
                  input.text().substr(0, 2000));
}

}  // namespace rulefuzz
