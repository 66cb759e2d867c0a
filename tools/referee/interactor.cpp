#include "tools/referee/interactor.hpp"

#include "tools/judge/verdict.hpp"
#include "tools/referee/checker.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

// Only the first extra file can be read back, so that is the OUTPUT.
ProgramFile with_its_files(ProgramFile interactor) {
  const judge::Arguments files = interactor.convention == Convention::kattis
                                     ? judge::Arguments{judge::extra_file_path(1), judge::extra_file_path(0), "./"}
                                     : judge::Arguments{judge::extra_file_path(1), judge::extra_file_path(0)};
  interactor.arguments.insert(interactor.arguments.begin(), files.begin(), files.end());
  return interactor;
}

Opinion opinion_of_the_interactor(const judge::RunRecord& record, Convention convention) {
  return record.stop == judge::Stop::exited ? opinion_in(record, convention) : Opinion{Opinion::crashes};
}

}  // namespace

std::optional<judge::RunRecord> record_of(judge::Dialogue dialogue, Convention convention,
                                          const judge::Limits& limits) {
  judge::RunRecord& record = dialogue.solution;
  if (dialogue.judge_was_stopped) return record;
  const Opinion opinion = opinion_of_the_interactor(dialogue.judge, convention);
  if (opinion.kind != Opinion::accepts && opinion.kind != Opinion::rejects) return std::nullopt;
  const bool solution_failed_first =
      dialogue.judge_heard_the_end && judge::outcome_of(record, limits).status != Verdict::AC;
  if (opinion.kind == Opinion::rejects && !solution_failed_first)
    record.rejection = "the interactor rejects it" + (opinion.words.empty() ? "" : ": " + opinion.words);
  return record;
}

Interactor::Interactor(const Specification& spec, const judge::JudgeOptions& options)
    : spec_(spec), program_(JuryProgram::helper(with_its_files(spec.interactor), "interactor", options)) {
  // It may have more to do than the solution, and must outlast one that talks without end.
  program_->limits.seconds += 10 * spec.limits.seconds;
  for (const StoredTest& test : spec.tests) {
    if (spec.interactor.convention == Convention::kattis && !test.input.empty() && test.answer &&
        fs::file_size(*test.answer) > 0)
      answer_files_.emplace(sha256(decode_text(read_file(test.input))), *test.answer);
  }
}

judge::RunRecord Interactor::talk_with(judge::Program& solution, const judge::Request& request) const {
  const Convention convention = spec_.interactor.convention;
  const auto stored = answer_files_.empty() || withholds_answer_files_
                          ? answer_files_.end()
                          : answer_files_.find(sha256(decode_text(request.input)));
  const std::string answer = stored != answer_files_.end() ? read_file(stored->second) : "";
  const judge::Request own{.reads_back = convention == Convention::testlib,
                           .extra_files = {answer, request.input},
                           .kept_file = "judgemessage.txt"};
  const judge::Dialogue dialogue =
      judge::converse({solution, request}, {program_->built(), own}, [&](const judge::RunRecord& record) {
        return opinion_of_the_interactor(record, convention).kind == Opinion::accepts;
      });
  std::optional<judge::RunRecord> record = record_of(dialogue, convention, solution.limits());
  if (!record) {
    const std::string how = judge::outcome_of(dialogue.judge, program_->limits).detail;
    throw InteractorFault("the interactor " + program_->file.string() +
                          " is at fault: " + (how.empty() ? "exit status 0" : how) + on_the_input(request.input));
  }
  if (record->has_succeeded() && spec_.compares_outputs()) record->output = dialogue.judge.extra_output;
  return std::move(*record);
}

}  // namespace rulefuzz
