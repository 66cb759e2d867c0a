// The programs that a suite must reject, and those that it must accept.
#include "tools/check/submissions.hpp"
#include "tools/suites/suites.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

Solver built_solver(const Problem& problem, const fs::path& file, const judge::JudgeOptions& options) {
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
                 const judge::JudgeOptions& options)
    : faults(problem.game.faults) {
  const auto add = [&](const std::string& name, const fs::path& file) {
    faults.push_back({name, name, "", built_solver(problem, file, options)});
    if (judge::guess_language(file) != nullptr && judge::guess_language(file)->habits != judge::Habits::executable)
      sources[name] = {file.filename(), decode_text(read_file(file))};
  };
  for (const fs::path& file : problem.spec.wrong) add(sources.contains(file.filename()) ? file : file.filename(), file);
  if (more_programs.empty()) return;
  const Submissions submissions(more_programs);
  for (const Submission& submission : submissions.found) {
    try {
      if (!submission.refusal.empty()) throw InputError(submission.name + ": " + submission.refusal);
      add(submission.name, submission.file);
    } catch (const InputError& error) {
      log::warning("passing over {}", error.what());
    }
  }
}

void verify_accepted(const Problem& problem, const formats::Suite& suite, const judge::JudgeOptions& options) {
  for (const fs::path& file : problem.spec.accepted) {
    const Solver solver = built_solver(problem, file, options);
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
