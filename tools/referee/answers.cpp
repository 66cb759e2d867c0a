#include "tools/referee/answers.hpp"

#include "tools/support/errors.hpp"

namespace rulefuzz {
namespace {

class SolverAnswers final : public AnswerSource {
 public:
  explicit SolverAnswers(Solvers solvers) : solvers_(std::move(solvers)) {}

  [[nodiscard]] std::string name() const override { return "the built-in solver"; }
  [[nodiscard]] Answer answer(const Input& input) const override { return given_by(solvers_.fast, input); }
  [[nodiscard]] Answer plain_answer(const Input& input) const override { return given_by(solvers_.plain, input); }
  [[nodiscard]] std::uint64_t plain_cost(const Input& input) const override { return solvers_.plain_cost(input); }

 private:
  static Answer given_by(const Solver& solver, const Input& input) {
    std::optional<std::string> text = solver(input);
    return text ? Answer{AnswerState::known, std::move(*text)} : Answer{.reason = "the rule declines this input"};
  }

  Solvers solvers_;
};

}  // namespace

std::unique_ptr<AnswerSource> answers_of(Solvers solvers) {
  return std::make_unique<SolverAnswers>(std::move(solvers));
}

std::string text_of(Answer answer) {
  if (!answer.is_known()) throw ToolError("the reference gives no answer: " + answer.reason);
  return std::move(answer.text);
}

}  // namespace rulefuzz
