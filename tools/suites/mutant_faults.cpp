#include "tools/suites/mutant_faults.hpp"

#include <fmt/core.h>

#include "rulefuzz/engine/workers.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/mutants/edits.hpp"
#include "tools/mutants/workbench.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::size_t kMostMutants = 24;

// A failure is not confirmed, as no person is accused. The answer to a request to confirm it is the same again.
Solver unconfirmed(const std::shared_ptr<judge::Program>& program) {
  return solver_from_outcomes(
      [program](const Input& input) {
        return judge::outcome_of(program->run_quickly({input.text()}), program->limits());
      },
      [](const Input& /*input*/, const Outcome<std::string>& suspect) { return suspect; });
}

}  // namespace

std::vector<Fault> mutants_of_reference(const Problem& problem, const judge::JudgeOptions& options, unsigned jobs) {
  const ProgramFile& reference = problem.spec.reference;
  if (reference.empty() || reference.adapter().name.empty() || !reference.adapter().has_source) return {};
  judge::JudgeOptions own = problem.as_at_home(
      {.language = reference.language, .build = {.home = reference.home}, .confinement = options.confinement});
  judge::Limits limits = problem.spec.limits;
  limits.seconds = problem.spec.reference_seconds.value_or(limits.seconds);
  limits.takes_time_bonus = false;
  const mutants::Workbench bench(reference.file, own, limits, *judge::Program::from_file(reference.file, own, limits));
  const std::string& source = bench.source;
  const std::vector<mutants::Edit> edits = mutants::spread(mutants::slips_of({source, bench.adapter}), kMostMutants);

  std::vector<Fault> faults(edits.size());
  parallel_for(jobs, edits.size(), [&](std::size_t i) {
    std::shared_ptr<judge::Program> program = bench.build(edits[i].applied_to(source));
    if (program->compile_error()) return;
    const std::size_t column = edits[i].offset - source.rfind('\n', edits[i].offset);
    faults[i] = {fmt::format("{}:{}:{}{}", reference.file.filename().string(), edits[i].line, column,
                             edits[i].kind == mutants::Kind::dropped_statement ? " dropped" : ""),
                 kMutantFamily, "A mutant with: " + edits[i].new_line(source), unconfirmed(program)};
  });
  std::erase_if(faults, [](const Fault& fault) { return !fault.solver; });
  return faults;
}

}  // namespace rulefuzz::jobs
