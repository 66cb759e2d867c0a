#include "tools/referee/quick_reference.hpp"

#include "tools/judge/tracer.hpp"
#include "tools/spec/jury_program.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz {
namespace {

constexpr std::uint64_t kMostWorkOfAQuickStart = 10000;
constexpr double kSurelyQuickSeconds = 0.0015;  // This only saves a build that would change nothing.

bool starts_quickly(const ProgramFile& program, const std::string& sample, const Specification& spec,
                    judge::JudgeOptions options) {
  options.build.house = spec.house;
  const auto solution = JuryProgram::solution(program, "accepted solution", options, spec.reference_limits());
  try {
    const Outcome<std::string> run = solution->built(sample).run_cold(sample);
    if (run.status != Verdict::AC) return false;
    if (run.usage.cpu_seconds < kSurelyQuickSeconds) return true;
    const auto tracer = judge::Tracer::of(program.file, solution->options, solution->limits);
    if (!tracer) return false;
    const judge::Trace trace = tracer->run(sample);
    return !trace.is_cut_short && trace.work <= kMostWorkOfAQuickStart;
  } catch (const std::runtime_error& error) {
    log::debug("not tried on a sample: {}", error.what());
    return false;
  }
}

}  // namespace

void prefer_a_quick_reference(Specification& spec, const judge::JudgeOptions& options) {
  constexpr std::size_t kMostOthers = 3;
  const auto sample =
      std::ranges::find_if(spec.tests, [](const StoredTest& test) { return test.is_sample && !test.input.empty(); });
  std::vector<ProgramFile> others = spec.accepted();
  std::erase_if(others, [&](const ProgramFile& program) {
    return program.file == spec.reference.file || !program.adapter().is_c_family;
  });
  if (sample == spec.tests.end() || others.empty() || !spec.interactor.empty()) return;
  const std::string text = read_file(sample->input);
  if (starts_quickly(spec.reference, text, spec, options)) return;
  for (std::size_t tried = 0; tried < kMostOthers && !others.empty(); ++tried) {
    const ProgramFile next = fastest_among(others);
    if (starts_quickly(next, text, spec, options)) {
      spec.reference = next;
      return;
    }
    std::erase_if(others, [&](const ProgramFile& program) { return program.file == next.file; });
  }
}

}  // namespace rulefuzz
