// The programs that a suite must reject, and those that it must accept.
#include "tools/check/submissions.hpp"
#include "tools/formats/kattis_programs.hpp"
#include "tools/referee/subject_program.hpp"
#include "tools/suites/mutant_faults.hpp"
#include "tools/suites/suites.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

std::shared_ptr<Conductor> subject_of(const Jury& jury, const ProgramFile& source, const judge::JudgeOptions& options) {
  try {
    const auto subject = std::make_shared<SubjectProgram>(jury, source.file, source.built_with(options));
    if (const auto error = subject->program()->compile_error()) throw InputError("it does not compile:\n" + *error);
    const std::string excuse =
        subject->program()->excuse_for(subject->run(jury.inputs.first_case(), Pace::cold).detail);
    if (!excuse.empty()) throw InputError(excuse);
    return subject;
  } catch (const InputError& error) {
    throw InputError(source.file.filename().string() + ": " + error.what());
  }
}

}  // namespace

Targets::Targets(const Jury& jury, const std::vector<std::string>& more_programs, unsigned jobs)
    : faults(jury.game.faults()) {
  const bool has_a_catalog = !faults.empty();
  const auto add = [&](const std::string& name, const ProgramFile& program) {
    faults.push_back({name, name, "", subject_of(jury, program, jury.options)});
    if (program.adapter().has_source && judge::guess_language(program.file) != nullptr)
      sources[name] = formats::source_of(program, jury.spec.house);
  };
  for (const ProgramFile& program : jury.spec.wrong())
    add(sources.contains(program.file.filename()) ? program.file : program.file.filename(), program);
  for (const auto& entry : sources) listed.insert(entry.first);
  if (!has_a_catalog && more_programs.empty())
    std::ranges::move(mutants_of_reference(jury, jobs), std::back_inserter(faults));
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

void verify_accepted(const Jury& jury, const formats::Suite& suite) {
  judge::JudgeOptions options = jury.options;
  options.build.house.offers_older_standard = true;
  for (const ProgramFile& program : jury.spec.accepted()) {
    const fs::path& file = program.file;
    const Referee referee(jury, subject_of(jury, program, options));
    for (std::size_t i = 0; i < std::min(suite.size, kMostChosenCases); ++i) {
      const formats::TestCase test = suite.case_at(i);
      const TextRuling ruling = referee.against(test.answer).settle(Input({.text = test.input, .is_given = true}));
      if (!ruling.fails()) continue;
      throw InputError(fmt::format("{} is listed as accepted, but gets {} on case {}; `rulefuzz check` shows why",
                                   file.string(), name_of(ruling.verdict), i + 1));
    }
  }
}

}  // namespace rulefuzz::jobs
