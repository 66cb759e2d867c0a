#include "tools/check/large_cases.hpp"

#include <fmt/core.h>

#include <cmath>

#include "generators/choices/reshape.hpp"
#include "tools/judge/traces.hpp"
#include "tools/report/advice.hpp"

namespace rulefuzz::jobs {
namespace {

double size_of(const Input& input) { return static_cast<double>(input.measure().length()); }

}  // namespace

std::optional<Note> growth_of(const Jury& jury, judge::Program& program, const Input& slow,
                              const std::function<Input(choices::Number values)>& at_size) {
  constexpr double kMeasurableSeconds = 0.02;
  constexpr int kMostRuns = 4;
  const double start_up = program.run_cold(jury.inputs.first_case().text()).usage.cpu_seconds;
  struct Point {
    double size;
    double seconds;
  };
  std::vector<Point> points;
  Input input = slow;
  // Each time-out is waited for, so after one the size falls further.
  for (int runs = 0; runs < kMostRuns && points.size() < 2; ++runs) {
    const double goal = size_of(input) / (points.empty() && runs > 0 ? 3 : 2);
    for (double wanted = goal; input && size_of(input) > 1.2 * goal;
         wanted *= 0.9 * goal / std::max(goal, size_of(input))) {
      if (wanted < 4) return std::nullopt;
      input = at_size ? at_size(std::lround(wanted)) : choices::halved(input);
    }
    if (!jury.domain().is_legal(input)) return std::nullopt;
    const Outcome<std::string> outcome = program.run_cold(input.text());
    if (outcome.status == Verdict::AC) points.push_back({size_of(input), outcome.usage.cpu_seconds - start_up});
  }
  if (points.size() < 2 || points[1].seconds < std::max(kMeasurableSeconds, start_up / 2)) return std::nullopt;
  const double factor = std::pow(points[0].seconds / points[1].seconds, 1 / std::log2(points[0].size / points[1].size));
  return Note{"its time grows about {0}x for each doubling of the input",
              {fmt::format("{:.0f}", std::max(1.0, factor))}};
}

std::optional<std::string> sanitizer_warning(const Jury& jury, const SubjectProgram& subject,
                                             const std::vector<Input>& inputs) {
  judge::JudgeOptions options = subject.options();
  if (inputs.empty() || options.build.sanitize || !subject.program()->language().adapter().is_c_family)
    return std::nullopt;
  options.build.sanitize = true;
  try {
    const std::shared_ptr<judge::Program> program = jury.build(subject.file, options);
    if (program->compile_error()) return std::nullopt;
    for (const Input& input : inputs) {
      const judge::RunRecord record = program->run_once({input.text()});
      const auto [place, what] = judge::sanitizer_finding(record.errors);
      if (record.status == 0 || what.empty()) continue;
      // An input that has no solution is no test.
      const Answer answer = jury.answers().answer(input);
      if (answer.is_known() && jury.comparator.objection_to(input, answer.text, answer.text)) continue;
      return fmt::format(
          "no output was wrong, but it may be on the judge: {} (on the input {}); --sanitize shrinks that",
          subject.with_own_name(place.empty() ? what : place + ": " + what), report::in_one_line(input.text()));
    }
  } catch (const ToolError& error) {
    return std::string("it was not tried under the sanitizers: ") + error.what();
  }
  return std::nullopt;
}

}  // namespace rulefuzz::jobs
