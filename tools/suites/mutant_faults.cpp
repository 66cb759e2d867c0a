#include "tools/suites/mutant_faults.hpp"

#include <fmt/core.h>

#include "rulefuzz/engine/workers.hpp"
#include "tools/mutants/edits.hpp"
#include "tools/mutants/workbench.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::size_t kMostMutants = 24;

// A mutant is taken to loop only where the original is quick.
class MutantConductor final : public BatchConductor {
 public:
  MutantConductor(std::shared_ptr<judge::Program> mutant, std::shared_ptr<judge::Program> original)
      : BatchConductor(std::move(mutant)), original_(std::move(original)) {}

  Outcome<std::string> run(const Input& input, Pace pace) override {
    constexpr double kQuickShareOfTheLimit = 0.02;
    Outcome<std::string> outcome = BatchConductor::run(input, pace);
    if (pace != Pace::impatient || outcome.status != Verdict::TLE) return outcome;
    const bool is_the_original_quick =
        original_->run(input.text()).usage.cpu_seconds < kQuickShareOfTheLimit * original_->limits().seconds;
    return is_the_original_quick ? Outcome<std::string>{Verdict::SKIP} : BatchConductor::run(input, Pace::warm);
  }

 private:
  std::shared_ptr<judge::Program> original_;
};

}  // namespace

std::vector<Fault> mutants_of_reference(const Jury& jury, unsigned jobs) {
  const ProgramFile& reference = jury.spec.reference;
  if (reference.empty() || reference.adapter().name.empty() || !reference.adapter().has_source) return {};
  const judge::JudgeOptions own = reference.built_with(
      {.build = {.house = jury.spec.house}, .confinement = jury.options.confinement, .partner = jury.options.partner});
  judge::Limits limits = jury.spec.limits;
  limits.seconds = jury.spec.reference_limits().seconds;
  limits.takes_time_bonus = false;
  const std::shared_ptr<judge::Program> original = judge::Program::from_file(reference.file, own, limits);
  const mutants::Workbench bench(reference.file, own, limits, *original);
  const std::string& source = bench.source;
  const std::vector<mutants::Edit> edits =
      mutants::spread(mutants::slips_of({source, bench.adapter.syntax}), kMostMutants);

  std::vector<Fault> faults(edits.size());
  parallel_for(jobs, edits.size(), [&](std::size_t i) {
    std::shared_ptr<judge::Program> program = bench.build(edits[i].applied_to(source));
    if (program->compile_error()) return;
    const std::size_t column = edits[i].offset - source.rfind('\n', edits[i].offset);
    faults[i] = {fmt::format("{}:{}:{}{}", reference.file.filename().string(), edits[i].line, column,
                             edits[i].kind == mutants::Kind::dropped_statement ? " dropped" : ""),
                 kMutantFamily, "A mutant with: " + edits[i].new_line(source),
                 std::make_shared<MutantConductor>(program, original)};
  });
  std::erase_if(faults, [](const Fault& fault) { return !fault.subject; });
  return faults;
}

}  // namespace rulefuzz::jobs
