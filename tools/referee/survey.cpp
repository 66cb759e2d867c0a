#include "tools/referee/survey.hpp"

#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz {

Survey survey(const Referee& referee, std::size_t count, const std::function<GivenCase(std::size_t)>& case_at,
              const std::function<bool(Verdict)>& ends_it, unsigned jobs, Tally& tally) {
  Survey found{std::vector<Surveyed>(count)};
  std::atomic<std::size_t> last{count};
  std::mutex mutex;
  std::pair<bool, std::size_t> shown{true, count};  // Whether it lets the survey go on, and its index.
  parallel_for(jobs, count, [&](std::size_t index) {
    if (index > last) return;
    const GivenCase given = case_at(index);
    const bool is_stored = given.answer && given.is_stored;
    Referee own = referee.under(given.group != nullptr ? *given.group : referee.jury());
    if (given.answer) own = is_stored ? own.against(*given.answer) : own.expecting(*given.answer);
    TextRuling ruling = own.settle(given.input);
    const bool is_excused = ruling.decision == Decision::problem_at_fault && ruling.actual.status != Verdict::SKIP;
    found.cases[index] = {ruling.verdict, ruling.actual.usage, is_excused ? ruling.reason : ""};

    const std::lock_guard lock(mutex);
    tally.add(given.input, ruling, is_stored ? nullptr : &own.answers());
    if (!ruling.fails()) return;
    const std::pair rank(!ends_it(ruling.verdict), index);
    if (!rank.first) lower_to(last, index);
    if (rank > shown) return;
    shown = rank;
    found.failure = failure_of(given.input, std::move(ruling));
    found.failed_case = index;
  });
  if (!found.failure) throw_if_interrupted();
  found.cases.resize(std::min(last + 1, count));
  return found;
}

GivenCase stored_case(const Jury& jury, std::size_t index) {
  const StoredTests& tests = jury.inputs.tests;
  const Jury& group = jury.of_test(index);
  GivenCase test{.input = Input({.text = group.inputs.as_programs_get(tests.bytes(index)), .is_given = true}),
                 .answer = tests.answer(index),
                 .group = &group};
  test.is_stored = test.answer.has_value();
  if (!test.is_stored && jury.has_right_solution()) test.answer = tests.references_output(index, test.input.text());
  return test;
}

Survey survey_stored_tests(const Referee& referee, const std::set<Verdict>& passed_over, unsigned jobs, Tally& tally) {
  const Jury& jury = referee.jury();
  return survey(
      referee.at(Pace::cold), jury.spec.tests.size(), [&](std::size_t index) { return stored_case(jury, index); },
      [&](Verdict verdict) { return !passed_over.contains(verdict); }, jobs, tally);
}

}  // namespace rulefuzz
