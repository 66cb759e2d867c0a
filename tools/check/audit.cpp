#include "tools/check/audit.hpp"

#include <fmt/core.h>

#include "tools/check/judges_programs.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

std::vector<std::string> illegal_tests(const Jury& jury, unsigned jobs) {
  const StoredTests& tests = jury.inputs.tests;
  std::vector<std::string> faults(tests.all.size());
  parallel_for(jobs, faults.size(), [&](std::size_t i) {
    const Inputs& group = jury.of_test(i).inputs;
    if (const auto why = group.any_objection_to(group.as_programs_get(tests.bytes(i))))
      faults[i] = tests.all[i].name + ": " + *why;
  });
  std::erase(faults, "");
  return faults;
}

}  // namespace

void finish_audit(const Jury& jury, const CheckOptions& options, report::Report& report) {
  if (report.interrupted) return;
  std::vector<std::string> let_through;
  for (report::Result& result : report.results) {
    for (const report::GroupResult& group : result.groups) {
      if (group.counterexample && group.stored_points && result.label != "accepted")
        let_through.push_back(result.subject + " in " + group.name);
    }
    if (!result.counterexample || !options.tests.empty()) continue;
    if (result.label != "accepted") {
      if (!jury.spec.tests.empty() && result.groups.empty()) let_through.push_back(result.subject);
    } else if (!result.is_unsure() && !jury.spec.validators.empty()) {
      if (!result.message.empty()) result.message += '\n';
      result.message += "if the statement rules this input out, it is the validator that is at fault";
    }
  }
  if (options.search.shard.number == 1) {
    report.illegal_tests = illegal_tests(jury, options.search.jobs);
    report.judge_faults = faults_of_the_checker(jury, options.search);
    std::ranges::move(faults_of_the_validators(jury, options.search), std::back_inserter(report.judge_faults));
  }
  if (!let_through.empty())
    report.remarks.push_back("the stored tests let these through, and --export DIR adds a test against each: " +
                             joined(let_through, ", "));
  if (jury.spec.conventions.time_rule)
    report.remarks.push_back(
        fmt::format("the package states no time limit; {:g} s was used", jury.spec.limits.seconds));
}

}  // namespace rulefuzz::jobs
