// All that a problem brings to the judging of a subject, each part made from its specification.
#pragma once

#include <future>

#include "tools/inputs/inputs.hpp"
#include "tools/referee/comparator.hpp"
#include "tools/referee/fault_log.hpp"
#include "tools/referee/game.hpp"

namespace rulefuzz {

class Interactor;
class MajorityAnswers;

/// Safe on several threads. It rules on nothing: a Referee does.
class Jury {
 public:
  /// What the game leaves out is supplied in a general way. Throws InputError for a mistake in the description.
  explicit Jury(Specification specification, Game known = {}, judge::JudgeOptions given = {},
                std::shared_ptr<FaultLog> log = std::make_shared<FaultLog>());
  Jury(const Jury&) = delete;
  Jury& operator=(const Jury&) = delete;

  [[nodiscard]] const Domain<Input>& domain() const { return inputs.sources().domain; }
  /// Where the reference is itself `audited`, another right solution gives the cheap answers.
  [[nodiscard]] const AnswerSource& answers(const fs::path& audited = {}) const;
  /// The same source where the problem has no right solution. Otherwise null.
  [[nodiscard]] const MajorityAnswers* majority() const { return majority_; }
  [[nodiscard]] bool has_right_solution() const { return majority_ == nullptr; }
  /// The jury of the group that a stored test is in: this one, unless the test has rules of its own.
  [[nodiscard]] const Jury& of_test(std::size_t index) const;
  /// The jury of the narrower problem that one of the specification's groups is.
  [[nodiscard]] const Jury& of_group(const Group& group) const;
  /// Null unless the problem is interactive.
  [[nodiscard]] const Interactor* interactor() const;
  [[nodiscard]] bool judges_fresh_cases() const;
  /// The game's known wrong rules, and the wrong solutions that have a hint.
  [[nodiscard]] const std::vector<Fault>& known_faults() const { return known_faults_.get(); }

  /// Builds a solution under the problem's limits, with `slack` times the time.
  [[nodiscard]] std::shared_ptr<judge::Program> build(const fs::path& file, const judge::JudgeOptions& with,
                                                      double slack = 1) const;
  /// Builds, side by side, the programs that a search needs, and runs `more` among them.
  void build_ahead(std::vector<std::function<void()>> more = {}) const;

  /// What users should know about the work so far.
  [[nodiscard]] std::vector<std::string> remarks() const;

  const Specification spec;
  const judge::JudgeOptions options;  // With the judge's house rules.
  const Inputs inputs;
  const Game game;

 private:
  const std::unique_ptr<JuryProgram> checker_;
  const std::shared_ptr<FaultLog> log_;  // Its groups share it.

 public:
  const Comparator comparator;
  FaultLog& faults = *log_;

 private:
  [[nodiscard]] std::vector<Fault> with_hinted_solutions(std::vector<Fault> faults) const;
  [[nodiscard]] const Jury& narrowed(const void* key, const std::function<Specification()>& specify) const;

  std::unique_ptr<AnswerSource> answers_;
  const MajorityAnswers* majority_ = nullptr;
  std::unique_ptr<AnswerSource> deputy_;
  mutable std::once_flag trying_deputy_;
  mutable bool has_working_deputy_ = false;
  std::shared_future<std::vector<Fault>> known_faults_;  // Deferred.
  mutable std::mutex groups_mutex_;
  mutable std::map<const void*, std::unique_ptr<const Jury>> groups_;  // By the part of `spec` that narrows them.
};

}  // namespace rulefuzz
