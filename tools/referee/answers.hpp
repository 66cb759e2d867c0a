// Where an expected answer comes from.
#pragma once

#include "rulefuzz/engine/ruling.hpp"
#include "tools/judge/tracer.hpp"
#include "tools/referee/conductor.hpp"

namespace rulefuzz {

/// A right solution that crashes on an input, or is outvoted there.
struct Dissent {
  fs::path file;
  bool crashes = false;
  std::string name;  // As reports call it.
};

struct Answer {
  AnswerState state = AnswerState::failed;
  std::string text = {};
  std::string reason = {};  // Why it is not known.
  bool has_unasked_witnesses = false;

  bool is_stored = false;  // So it may be a hint to the checker, and no output.
  // Only a confirmed answer has these.
  std::vector<std::string> also_right = {};  // What the other solutions that agree with it print.
  std::set<Verdict> usual_failures = {};     // As many right solutions end so as give an answer.
  std::vector<Dissent> dissents = {};
  Doubt doubt = Doubt::none;

  [[nodiscard]] bool is_known() const { return state == AnswerState::known; }
};

/// Safe on several threads.
class AnswerSource {
 public:
  virtual ~AnswerSource() = default;

  /// As reports call it.
  [[nodiscard]] virtual std::string name() const = 0;
  /// Cheap, and may be warm.
  [[nodiscard]] virtual Answer answer(const Input& input) const = 0;
  /// The same with no regard to the reach, for an input that the user wants answered.
  [[nodiscard]] virtual Answer answer_at_any_size(const Input& input) const { return answer(input); }
  /// With every witness asked. `audited` is the subject's file, where that is one of them.
  [[nodiscard]] virtual Answer confirm(const Input& input, const fs::path& /*audited*/) const { return answer(input); }
  /// From the plain reference, however long that takes.
  [[nodiscard]] virtual Answer plain_answer(const Input& input) const = 0;
  /// A machine-independent estimate of what that costs, in milliseconds.
  [[nodiscard]] virtual std::uint64_t plain_cost(const Input& input) const = 0;

  /// How many times the time limit leaves the jury's own solution twice the time that it takes here. At least 1.
  [[nodiscard]] virtual double slack_on(const Input& /*input*/) const { return 1; }
  /// Whether it is a user's program, which may print nothing by mistake.
  [[nodiscard]] virtual bool is_a_program() const { return false; }
  [[nodiscard]] virtual bool is_a_dialogue() const { return false; }
  [[nodiscard]] virtual bool answers_only_samples() const { return false; }
  /// Whether its failure on this input speaks against the input, and not against the problem.
  [[nodiscard]] virtual bool blames_the_input(const Input& /*input*/) const { return false; }
  /// Null where it cannot be traced.
  [[nodiscard]] virtual std::shared_ptr<judge::Tracer> tracer() const { return nullptr; }
  virtual void build_ahead() const {}
  /// Holds its witnesses against one another on this input, so that a fault among them is noted.
  virtual void cross_check(const Input& /*input*/) const {}
  [[nodiscard]] virtual std::vector<std::string> remarks() const { return {}; }
  /// Throws ProblemError if it has failed on most inputs so far, for another reason than their size.
  virtual void require_sound() const {}
};

/// The rules of a built-in problem.
struct Solvers {
  Solver fast;
  Solver plain;
  std::function<std::uint64_t(const Input&)> plain_cost;
};

std::unique_ptr<AnswerSource> answers_of(Solvers solvers);

/// Throws ToolError if it is not known.
std::string text_of(Answer answer);

}  // namespace rulefuzz
