#include "tools/check/class_opinion.hpp"

#include "tools/report/advice.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::size_t kFewestToContradict = 3;
constexpr std::size_t kMostInputsAsked = 32;

using Outputs = std::vector<std::optional<std::string>>;  // One for each submission.

std::vector<Outputs> outputs_on(const std::vector<Input>& inputs, const Jury& jury,
                                const std::vector<Submission>& submissions, const report::Report& report,
                                unsigned jobs) {
  std::vector<Outputs> outputs(inputs.size(), Outputs(submissions.size()));
  parallel_for(jobs, submissions.size(), [&](std::size_t who) {
    if (report.results[who].verdict != Verdict::WA) return;
    try {
      const UnderTest subject(jury, submissions[who]);
      for (std::size_t i = 0; i < inputs.size(); ++i) {
        Outcome<std::string> run = subject.built->run(inputs[i], Pace::warm);
        if (run.status == Verdict::AC) outputs[i][who] = std::move(run.result);
      }
    } catch (const std::runtime_error& error) {
      log::debug("{} has no say: {}", submissions[who].name, error.what());
    }
  });
  return outputs;
}

// The commonest output other than the answer, and how many give it.
std::pair<std::string, std::size_t> commonest_other(const Jury& jury, const Input& input, const std::string& answer,
                                                    const Outputs& outputs) {
  std::vector<std::pair<std::string, std::size_t>> counts{{"", 0}};
  for (const std::optional<std::string>& output : outputs) {
    if (!output || trimmed(*output).empty() || jury.comparator.agree(input, answer, *output)) continue;
    const auto same = std::find_if(counts.begin() + 1, counts.end(), [&](const auto& known) {
      return jury.comparator.agree(input, known.first, *output);
    });
    ++(same != counts.end() ? *same : counts.emplace_back(*output, 0)).second;
  }
  return std::ranges::max(counts, {}, &decltype(counts)::value_type::second);
}

}  // namespace

std::vector<Input> inputs_failed_in(const Jury& jury, const report::Report& report) {
  std::map<std::pair<Measure, std::string>, Input> by_size;
  for (const report::Result& result : report.results) {
    if (!result.tests.empty()) continue;
    for (const report::Counterexample* example : result.counterexamples()) {
      if (const Input input = jury.inputs.recalled(*example->input, example->doubt == Doubt::none))
        by_size.emplace(std::pair(input.measure(), input.text()), input);
    }
  }
  std::vector<Input> inputs;
  inputs.reserve(by_size.size());
  for (const auto& entry : by_size) inputs.push_back(entry.second);
  return inputs;
}

void doubt_a_contradicted_reference(const Jury& jury, const std::vector<Submission>& submissions, unsigned jobs,
                                    report::Report& report) {
  const std::vector<report::Result>& results = report.results;
  const auto judged = static_cast<std::size_t>(std::ranges::count_if(results, [](const report::Result& result) {
    return result.verdict != Verdict::SKIP && result.verdict != Verdict::CE;
  }));
  const auto is_most = [&](std::size_t count) { return count >= kFewestToContradict && 2 * count > judged; };
  const bool is_lone =
      !jury.spec.reference.empty() && std::ranges::all_of(jury.spec.accepted(), [&](const ProgramFile& other) {
        return other.file == jury.spec.reference.file;
      });
  if (!is_lone || !is_most(std::ranges::count(results, Verdict::WA, &report::Result::verdict)) || results.front().label)
    return;

  std::vector<Input> inputs = inputs_failed_in(jury, report);
  std::erase_if(inputs, [&](const Input& input) { return jury.inputs.answer_of_sample(input).has_value(); });
  inputs.resize(std::min(inputs.size(), kMostInputsAsked));
  const std::vector<Outputs> outputs = outputs_on(inputs, jury, submissions, report, jobs);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Answer answer = jury.answers().answer(inputs[i]);
    if (!answer.is_known()) continue;
    const auto [other, count] = commonest_other(jury, inputs[i], answer.text, outputs[i]);
    if (!is_most(count)) continue;
    jury.faults.note({.topic = "contradicted by the class",
                      .what = fmt::format(
                          "{} of {} submissions print {} where the reference prints {}, so the reference may be wrong",
                          count, judged, report::in_one_line(other), report::in_one_line(answer.text)),
                      .input = inputs[i]});
    for (report::Result& result : report.results) {
      if (result.verdict != Verdict::WA || !result.counterexample || result.counterexample->input != inputs[i].text() ||
          result.is_unsure())
        continue;
      result.counterexample->doubt = Doubt::class_contradicts;
      result.counterexample->legal.reset();
      result.message = report::words_on(*result.counterexample) + (result.message.empty() ? "" : "\n" + result.message);
    }
  }
}

}  // namespace rulefuzz::jobs
