#include "tools/check/assumed_rules.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

void note_default_limits(const Specification& spec, report::Report& report) {
  const auto has = [&](Verdict verdict) {
    return std::ranges::count(report.results, verdict, &report::Result::verdict) > 0;
  };
  if (!spec.has_own_time_limit && has(Verdict::TLE))
    report.remarks.emplace_back("the time limit is only a default, as none was given; --time-limit sets the judge's");
  if (!spec.has_own_memory_limit && has(Verdict::MLE))
    report.remarks.emplace_back(
        "the memory limit is only a default, as none was given; --memory-limit sets the judge's");
}

// A statement that asks for something to be built often leaves unsaid that any such thing will do.
void note_a_sample_with_other_answers(const Jury& jury, report::Report& report) {
  const auto differs_on_a_sample = [&](const report::Result& result) {
    const auto is_its_input = [&](const Sample& sample) { return result.counterexample->input == sample.input.text(); };
    return result.verdict == Verdict::WA && result.counterexample &&
           words_of(result.counterexample->expected).size() > 1 &&
           std::ranges::any_of(jury.inputs.samples(), is_its_input);
  };
  const Specification& spec = jury.spec;
  const bool compares_by_default = spec.origin.format.empty() && spec.checker.empty() && spec.interactor.empty();
  if (!spec.statement.empty() && compares_by_default && !report.results.empty() &&
      std::ranges::all_of(report.results, differs_on_a_sample))
    report.remarks.emplace_back("that input is a sample; if it has several right answers, comparing needs a --checker");
}

}  // namespace

void note_assumed_rules(const Jury& jury, report::Report& report) {
  note_default_limits(jury.spec, report);
  note_a_sample_with_other_answers(jury, report);
}

}  // namespace rulefuzz::jobs
