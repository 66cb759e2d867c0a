#include "tools/referee/time_limit.hpp"

#include <cmath>

#include "rulefuzz/engine/workers.hpp"
#include "tools/referee/survey.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz {
namespace {

double slowest_right_run(Specification spec, const judge::JudgeOptions& options) {
  constexpr double kAmpleSeconds = 60;
  spec.limits.seconds = kAmpleSeconds;
  const Jury jury(std::move(spec), {}, {.confinement = options.confinement});
  log::info("{} states no time limit, so its {} accepted solutions are timed, once; --time-limit saves that",
            jury.spec.name, jury.spec.accepted().size());
  double slowest = 0;
  for (const ProgramFile& program : jury.spec.accepted()) {
    const judge::Language* language = judge::guess_language(program.file);
    if (language == nullptr || judge::missing_tool(*language)) continue;
    try {
      const auto subject = judge::Program::from_file(program.file, program.built_with(jury.options), jury.spec.limits);
      if (subject->compile_error()) continue;
      Tally tally;
      const Referee referee(jury, std::make_shared<BatchConductor>(subject));
      const Survey timed = survey_stored_tests(referee, {}, usable_cores(), tally);
      for (const Surveyed& run : timed.cases) {
        if (run.verdict == Verdict::AC) slowest = std::max(slowest, run.usage.cpu_seconds);
      }
    } catch (const InputError& error) {
      log::debug("not timed: {}", error.what());
    } catch (const ToolError& error) {
      throw ToolError(std::string(error.what()) + "; give --time-limit, as the accepted solutions cannot be timed");
    }
  }
  throw_if_interrupted();
  return slowest;
}

}  // namespace

double derived_time_limit(const Specification& spec, const judge::JudgeOptions& options) {
  const judge::CachedFolder kept =
      judge::build_cache().get("slowest run " + spec.digest(), [&](const fs::path& folder) {
        write_file(folder / "seconds", std::to_string(slowest_right_run(spec, options)));
      });
  const auto [factor, step] = spec.conventions.time_rule.value();
  const double slowest = number_in<double>(read_file(kept.path / "seconds")).value_or(0);
  return step * std::max(1.0, std::ceil(slowest * factor / step));
}

}  // namespace rulefuzz
