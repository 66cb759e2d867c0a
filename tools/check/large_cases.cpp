#include "tools/check/large_cases.hpp"

#include <fmt/core.h>

#include <cmath>

#include "generators/choices/reshape.hpp"
#include "tools/judge/traces.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

double size_of(const Input& input) { return static_cast<double>(input.measure().length()); }

}  // namespace

std::optional<Note> growth_of(const Problem& problem, judge::Program& program, const Input& slow,
                              const std::function<Input(choices::Number values)>& at_size) {
  constexpr double kMeasurableSeconds = 0.02;
  constexpr int kMostRuns = 4;
  const double start_up = program.run_cold(problem.inputs().first_case().text()).usage.cpu_seconds;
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
    if (!problem.domain().is_legal(input)) return std::nullopt;
    const Outcome<std::string> outcome = program.run_cold(input.text());
    if (outcome.status == Verdict::AC) points.push_back({size_of(input), outcome.usage.cpu_seconds - start_up});
  }
  if (points.size() < 2 || points[1].seconds < std::max(kMeasurableSeconds, start_up / 2)) return std::nullopt;
  const double factor = std::pow(points[0].seconds / points[1].seconds, 1 / std::log2(points[0].size / points[1].size));
  return Note{"its time grows about {0}x for each doubling of the input",
              {fmt::format("{:.0f}", std::max(1.0, factor))}};
}

std::optional<std::string> sanitizer_warning(const Problem& problem, const fs::path& file, judge::JudgeOptions options,
                                             const std::vector<Input>& inputs) {
  if (options.build.sanitize || !ProgramFile{.file = file, .language = options.language}.adapter().is_c_family)
    return std::nullopt;
  options.build.sanitize = true;
  const std::shared_ptr<judge::Program> program = problem.build(file, options);
  for (const Input& input : program->compile_error() ? std::vector<Input>{} : inputs) {
    const judge::RunRecord record = program->run_once({input.text()});
    const auto [place, what] = judge::sanitizer_finding(record.errors);
    if (record.status == 0 || what.empty() || problem.lacks_solution(input)) continue;
    const std::string finding = place.empty() ? what : place + ": " + what;
    const std::string shown = replaced(std::string(trimmed(input.text().substr(0, 60))), "\n", " / ");
    return fmt::format(
        "no output was wrong, but it may be on the judge: {} (on the input {}{}); --sanitize shrinks that",
        replaced(finding, program->language().source, file.filename().string()), shown,
        input.text().size() > 60 ? " ..." : "");
  }
  return std::nullopt;
}

}  // namespace rulefuzz::jobs
