// The programs that a suite must reject, and those that it must accept.
#include "rulefuzz/jobs/submissions.hpp"
#include "rulefuzz/jobs/suites.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/log.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

Solver built_solver(const Problem& problem, const fs::path& file, const judge::JudgeOptions& options) {
  try {
    const auto program = judge::Program::from_file(file, options, problem.limits);
    if (const auto& error = program->compile_error()) throw InputError("it does not compile:\n" + *error);
    return solver_from(program, problem.domain.print);
  } catch (const InputError& error) {
    throw InputError(file.filename().string() + ": " + error.what());
  }
}

}  // namespace

Targets::Targets(const Problem& problem, const std::vector<std::string>& more_programs,
                 const judge::JudgeOptions& options)
    : faults(problem.faults) {
  const auto add = [&](const std::string& name, const fs::path& file) {
    faults.push_back({name, name, "", built_solver(problem, file, options)});
    if (judge::guess_language(file) != nullptr && judge::guess_language(file)->habits != judge::Habits::executable)
      sources[name] = {file.filename(), decode_text(read_file(file))};
  };
  for (const fs::path& file : problem.wrong_programs)
    add(sources.contains(file.filename()) ? file : file.filename(), file);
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
  for (const fs::path& file : problem.accepted_programs) {
    const Solver solver = built_solver(problem, file, options);
    for (std::size_t i = 0; i < std::min(suite.size, kMostChosenCases); ++i) {
      const formats::TestCase test = suite.case_at(i);
      const Verdict verdict =
          verdict_of(problem, solver, parse_input(problem, test.input, "a generated case"), test.answer);
      if (verdict == Verdict::AC) continue;
      throw InputError(fmt::format("{} is listed as accepted, but gets {} on case {}; `rulefuzz check` shows why",
                                   file.string(), name_of(verdict), i + 1));
    }
  }
}

}  // namespace rulefuzz::jobs
