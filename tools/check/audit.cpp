#include "tools/check/audit.hpp"

#include <fmt/core.h>

#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

struct Votes {
  std::vector<std::string> for_reference;
  std::vector<std::string> for_subject;
};

Votes votes_on(const Problem& problem, const CheckOptions& options, const report::Counterexample& example) {
  const Input input({example.input.value_or("")});
  Votes votes;
  for (const Submission& voter : Submissions(problem.spec).found) {
    if (!voter.label->is_right()) continue;
    try {
      const auto program = problem.build(voter.file, voter.judged_with(options.judge));
      const auto outcome =
          program->compile_error() ? Outcome<std::string>{Verdict::CE} : program->run_cold(input.text());
      if (outcome.status != Verdict::AC) continue;
      if (problem.agree(input, example.expected, outcome.result)) {
        votes.for_reference.push_back(voter.name);
      } else if (problem.agree(input, example.actual, outcome.result)) {
        votes.for_subject.push_back(voter.name);
      }
    } catch (const std::runtime_error&) {
      continue;  // Its own result says why it cannot be run.
    }
  }
  return votes;
}

// The reference is only one of the right solutions, and may be the one that is wrong.
void settle(const Problem& problem, const CheckOptions& options, report::Result& result, report::Report& report) {
  const Votes votes = votes_on(problem, options, *result.counterexample);
  const std::string majority = joined(votes.for_reference, ", ");
  if (votes.for_subject.size() <= votes.for_reference.size() || votes.for_reference.empty()) {
    result.message =
        votes.for_subject.size() < votes.for_reference.size()
            ? "it disagrees with " + majority
            : "it disagrees with " + (majority.empty() ? "the reference" : majority) + "; check by hand which is right";
    return;
  }
  report::Result finding = result;
  std::swap(finding.counterexample->expected, finding.counterexample->actual);
  finding.counterexample->folder.clear();
  finding.message = "it disagrees with " + joined(votes.for_subject, ", ");
  for (report::Result& other : report.results) {
    if (std::ranges::count(votes.for_reference, other.subject) == 0 || other.has_failed()) continue;
    other.verdict = Verdict::WA;
    std::tie(other.counterexample, other.message, other.as_labelled) =
        std::tuple(finding.counterexample, finding.message, false);
  }
  result.verdict = Verdict::AC;
  result.counterexample.reset();
  result.as_labelled = true;
  result.message = "its search ended where " + majority + " went wrong";
}

std::vector<std::string> illegal_tests(const Problem& problem, unsigned jobs) {
  const PackageTests& tests = problem.tests();
  std::vector<std::string> faults(tests.all.size());
  parallel_for(jobs, faults.size(), [&](std::size_t i) {
    if (const auto why = problem.inputs().objection_to(tests.input(i))) faults[i] = tests.all[i].name + ": " + *why;
  });
  std::erase(faults, "");
  return faults;
}

}  // namespace

void finish_audit(const Problem& problem, const CheckOptions& options, report::Report& report) {
  if (report.interrupted) return;
  std::vector<std::string> let_through;
  for (report::Result& result : report.results) {
    if (!result.counterexample || !options.tests.empty()) continue;
    if (result.label == "accepted" && result.verdict == Verdict::WA) settle(problem, options, result, report);
    if (result.label != "accepted" && !problem.tests().all.empty()) let_through.push_back(result.subject);
  }
  if (options.search.shard.number == 1) report.illegal_tests = illegal_tests(problem, options.search.jobs);
  if (!let_through.empty())
    report.remarks.push_back("the stored tests let these through, and --export DIR adds a test against each: " +
                             joined(let_through, ", "));
  if (problem.spec.package && problem.spec.package->time_rule)
    report.remarks.push_back(
        fmt::format("the package states no time limit; {:g} s was used", problem.spec.limits.seconds));
}

}  // namespace rulefuzz::jobs
