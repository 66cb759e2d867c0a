// The conductor of a dialogue: the problem's interactor, by testlib's conventions or by Kattis's.
#pragma once

#include "tools/judge/dialogue.hpp"
#include "tools/spec/jury_program.hpp"
#include "tools/spec/problem_error.hpp"

namespace rulefuzz {

class InteractorFault : public ProblemError {
 public:
  using ProblemError::ProblemError;
};

/// The record of a solution's run in a dialogue, by problemtools' precedence. Nothing if the interactor is at fault.
std::optional<judge::RunRecord> record_of(judge::Dialogue dialogue, Convention convention, const judge::Limits& limits);

/// The output of a run is what the interactor wrote down, where the problem compares that, and otherwise empty.
class Interactor final : public judge::Partner {
 public:
  /// `spec` must outlive this.
  Interactor(const Specification& spec, const judge::JudgeOptions& options);

  void prepare() const override { program_->built(); }
  /// Throws InteractorFault.
  [[nodiscard]] judge::RunRecord talk_with(judge::Program& solution, const judge::Request& request) const override;

  /// Whether a stored test has an answer file that is not empty, and the interactor is given those.
  [[nodiscard]] bool may_need_answer_files() const { return !answer_files_.empty(); }
  /// From now on, every input has an empty one; or with `false`, stored tests have their own again.
  void withhold_answer_files(bool withholds) const { withholds_answer_files_ = withholds; }

  mutable std::atomic<bool> judges_only_stored_tests{false};

 private:
  const Specification& spec_;
  std::unique_ptr<JuryProgram> program_;
  std::map<std::string, fs::path> answer_files_;  // By the digest of the input.
  mutable std::atomic<bool> withholds_answer_files_{false};
};

}  // namespace rulefuzz
