#include "tools/check/own_tests.hpp"

#include <atomic>

namespace rulefuzz::jobs {
namespace {

struct TestRun {
  std::optional<TextFailure> failure;
  std::string objection;
};

TestRun run_test(const Problem& problem, judge::Program& program, std::size_t index) {
  const Input input({.text = problem.tests().input(index), .is_given = true});
  const std::string expected = problem.tests().answer(index);
  const auto verdict_on = [&](const Outcome<std::string>& outcome) {
    if (outcome.status != Verdict::AC) return outcome.status;
    return problem.agree(input, expected, outcome.result) ? Verdict::AC : Verdict::WA;
  };
  Outcome<std::string> outcome = program.run_cold(input.text());
  if (outcome.status == Verdict::TLE) outcome = program.confirm(input.text(), outcome);
  const Verdict verdict = verdict_on(outcome);
  if (verdict == Verdict::AC) return {};
  if (std::optional<std::string> why = problem.inputs().objection_to(input.text())) return {std::nullopt, *why};
  return {TextFailure{verdict, input, expected, std::move(outcome)}};
}

}  // namespace

std::optional<TextFailure> run_own_tests(const Problem& problem, judge::Program& program,
                                         const std::set<Verdict>& passed_over, unsigned jobs, report::Result& result) {
  const std::vector<StoredTest>& tests = problem.tests().all;
  std::vector<TestRun> runs(tests.size());
  std::atomic<std::size_t> decisive{tests.size()};
  parallel_for(jobs, tests.size(), [&](std::size_t index) {
    if (index > decisive) return;
    runs[index] = run_test(problem, program, index);
    if (runs[index].failure && !passed_over.contains(runs[index].failure->verdict)) lower_to(decisive, index);
  });
  throw_if_interrupted();
  const auto has_failed = [](const TestRun& run) { return run.failure.has_value(); };
  const std::size_t shown =
      decisive < tests.size() ? decisive.load() : std::ranges::find_if(runs, has_failed) - runs.begin();
  for (std::size_t index = 0; index < shown; ++index) {
    if (!runs[index].objection.empty())
      result.warnings.push_back("fails the stored test " + tests[index].name + ", which does not count, as " +
                                runs[index].objection);
  }
  result.stored_tests = {tests.size(), shown < tests.size() ? std::optional(tests[shown].name) : std::nullopt};
  result.cases = std::min(shown + 1, tests.size());
  return shown < tests.size() ? std::move(runs[shown].failure) : std::nullopt;
}

}  // namespace rulefuzz::jobs
