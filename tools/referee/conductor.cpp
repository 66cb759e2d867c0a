#include "tools/referee/conductor.hpp"

#include "tools/judge/verdict.hpp"

namespace rulefuzz {

std::shared_ptr<judge::Program> BatchConductor::program() const {
  const std::lock_guard lock(mutex_);
  return program_;
}

void BatchConductor::replace_program(std::shared_ptr<judge::Program> program) {
  const std::lock_guard lock(mutex_);
  program_ = std::move(program);
}

Outcome<std::string> BatchConductor::run(const Input& input, Pace pace) {
  constexpr double kShareOfTheLimit = 0.1;
  const std::shared_ptr<judge::Program> built = program();
  if (pace == Pace::warm) return built->run(input.text());
  if (pace == Pace::cold) return built->run_cold(input.text());
  const judge::Limits& limits = built->limits();
  Outcome<std::string> outcome = judge::outcome_of(
      built->run_quickly({.input = input.text(), .seconds = kShareOfTheLimit * limits.seconds}), limits);
  outcome.provisional = true;
  return outcome;
}

Outcome<std::string> BatchConductor::confirm(const Input& input, const Outcome<std::string>& suspected) {
  return program()->confirm(input.text(), suspected);
}

std::optional<std::string> BatchConductor::objection_to(const Input& input) const {
  const std::shared_ptr<judge::Program> built = program();
  const std::optional<judge::Function>& function = built->built().recipe.function;
  return function ? function->objection_to(input.text()) : std::nullopt;
}

std::shared_ptr<Conductor> conductor_of_runs(std::function<Outcome<std::string>(const Input&)> run) {
  struct Caller final : Conductor {
    Outcome<std::string> run(const Input& input, Pace /*pace*/) override { return call(input); }
    std::function<Outcome<std::string>(const Input&)> call;
  };
  auto caller = std::make_shared<Caller>();
  caller->call = std::move(run);
  return caller;
}

std::shared_ptr<Conductor> conductor_of(Solver solver) {
  return conductor_of_runs([solver = std::move(solver)](const Input& input) {
    std::optional<std::string> answer = solver(input);
    return answer ? Outcome<std::string>{Verdict::AC, std::move(*answer)} : Outcome<std::string>{Verdict::SKIP};
  });
}

}  // namespace rulefuzz
