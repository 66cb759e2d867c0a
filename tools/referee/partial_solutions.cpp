#include "tools/referee/partial_solutions.hpp"

#include "rulefuzz/engine/workers.hpp"
#include "tools/referee/survey.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz {
namespace {

bool fails_a_sample(const Jury& jury, const Labelled& solution) {
  try {
    const auto program = jury.build(solution.program.file, solution.program.built_with(jury.options));
    if (program->compile_error()) return false;
    Tally tally;
    const Referee referee(jury, std::make_shared<BatchConductor>(program), solution);
    return survey_stored_tests(referee, {}, 1, tally).failure.has_value();
  } catch (const std::runtime_error& error) {
    log::debug("not tried on the samples: {}", error.what());
    return false;
  }
}

}  // namespace

void set_partial_solutions_aside(Specification& spec, const judge::JudgeOptions& options) {
  if (spec.accepted().size() < 2) return;
  Specification samples_only = spec;
  std::erase_if(samples_only.tests, [](const StoredTest& test) { return !test.is_sample || !test.answer; });
  const Jury jury(std::move(samples_only), {}, {.confinement = options.confinement});
  std::vector<Labelled> solutions = spec.solutions;
  parallel_for(usable_cores(), solutions.size(), [&](std::size_t i) {
    solutions[i].is_partial = solutions[i].is_right() && fails_a_sample(jury, solutions[i]);
  });
  if (std::ranges::none_of(solutions, &Labelled::gives_answers)) return;
  spec.solutions = std::move(solutions);
  for (const Labelled& solution : spec.solutions) {
    if (!solution.is_partial) continue;
    spec.remark(solution.name + " fails a sample, so it is not asked for answers");
    if (solution.program.file == spec.reference.file) spec.reference = fastest_among(spec.accepted());
  }
}

}  // namespace rulefuzz
