// The programs that a suite must reject, and those that it must accept.
#include "tools/check/submissions.hpp"
#include "tools/formats/kattis_programs.hpp"
#include "tools/suites/mutant_faults.hpp"
#include "tools/suites/suites.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

Solver built_solver(const Problem& problem, const ProgramFile& source, judge::JudgeOptions options) {
  const fs::path& file = source.file;
  options.build.home = source.home;
  if (!source.language.empty()) options.language = source.language;
  try {
    const auto program = problem.build(file, options);
    if (const auto& error = program->compile_error()) throw InputError("it does not compile:\n" + *error);
    return solver_from(program);
  } catch (const InputError& error) {
    throw InputError(file.filename().string() + ": " + error.what());
  }
}

}  // namespace

Targets::Targets(const Problem& problem, const std::vector<std::string>& more_programs,
                 const judge::JudgeOptions& options, unsigned jobs)
    : faults(problem.faults()) {
  const auto add = [&](const std::string& name, const ProgramFile& program) {
    faults.push_back({name, name, "", built_solver(problem, program, options)});
    if (program.adapter().has_source && judge::guess_language(program.file) != nullptr)
      sources[name] = formats::source_of(program, problem.spec.house);
  };
  for (const ProgramFile& program : problem.spec.wrong())
    add(sources.contains(program.file.filename()) ? program.file : program.file.filename(), program);
  for (const auto& entry : sources) listed.insert(entry.first);
  if (faults.empty() && more_programs.empty()) faults = mutants_of_reference(problem, options, jobs);
  if (more_programs.empty()) return;
  const Submissions submissions(more_programs);
  for (const Submission& submission : submissions.found) {
    try {
      if (!submission.refusal.empty()) throw InputError(submission.name + ": " + submission.refusal);
      add(submission.name, {submission.file});
    } catch (const InputError& error) {
      log::warning("passing over {}", error.what());
    }
  }
}

void verify_accepted(const Problem& problem, const formats::Suite& suite, const judge::JudgeOptions& options) {
  for (const ProgramFile& program : problem.spec.accepted()) {
    const fs::path& file = program.file;
    const Solver solver = built_solver(problem, program, options);
    for (std::size_t i = 0; i < std::min(suite.size, kMostChosenCases); ++i) {
      const formats::TestCase test = suite.case_at(i);
      const Verdict verdict =
          verdict_of(problem, solver, problem.inputs().parse(test.input, "a generated case"), test.answer);
      if (verdict == Verdict::AC) continue;
      throw InputError(fmt::format("{} is listed as accepted, but gets {} on case {}; `rulefuzz check` shows why",
                                   file.string(), name_of(verdict), i + 1));
    }
  }
}

}  // namespace rulefuzz::jobs
