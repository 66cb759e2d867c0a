#include "rulefuzz/problems/problem.hpp"

#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/settings.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz {

IllegalInput::IllegalInput(const std::string& file, Position where, const std::string& broken)
    : InputError(located(file, where, broken)), position(where), rule(broken) {}

Input parse_input(const Problem& problem, std::string_view bytes, const std::string& file, Spacing spacing) {
  const bool is_wide = is_utf16(bytes);
  if (is_wide && spacing == Spacing::strict)
    throw IllegalInput(file, {}, "the file is UTF-16, and the judge's is ASCII");
  const std::string decoded = is_wide ? to_utf8(bytes) : "";
  try {
    TextReader reader(is_wide ? decoded : bytes, spacing);
    Input input = problem.read(reader);
    reader.end_input();
    return input;
  } catch (const ParseError& error) {
    throw IllegalInput(file, error.position, error.what());
  }
}

std::string answer_of(const Solver& solver, const Input& input) {
  Outcome<std::string> outcome = solver()->run(input);
  if (outcome.status == Verdict::AC) return std::move(outcome.result);
  throw ToolError("the reference gives no answer (" + std::string(name_of(outcome.status)) + "): " + outcome.detail);
}

// Unlike in_process(), this lets exceptions through: they are rulefuzz's own trouble, and no verdict.
Solver solver_from_outcomes(std::function<Outcome<std::string>(const Input&)> function) {
  struct Caller final : Runner<Input, std::string> {
    Outcome<std::string> run(const Input& input) override { return call(input); }
    std::function<Outcome<std::string>(const Input&)> call;
  };
  return [function = std::move(function)] {
    auto caller = std::make_unique<Caller>();
    caller->call = function;
    return caller;
  };
}

Solver solver_from(std::function<std::optional<std::string>(const Input&)> function) {
  return solver_from_outcomes([function = std::move(function)](const Input& input) {
    std::optional<std::string> answer = function(input);
    return answer ? Outcome<std::string>{Verdict::AC, std::move(*answer)} : Outcome<std::string>{Verdict::SKIP};
  });
}

Solver solver_from(std::shared_ptr<judge::Program> program, std::function<std::string(const Input&)> print) {
  struct Feeder final : Runner<Input, std::string> {
    Outcome<std::string> run(const Input& input) override { return program->run(print(input)); }
    Outcome<std::string> confirm(const Input& input, const Outcome<std::string>& suspect) override {
      return program->confirm(print(input), suspect);
    }
    std::shared_ptr<judge::Program> program;
    std::function<std::string(const Input&)> print;
  };
  return [program = std::move(program), print = std::move(print)] {
    auto feeder = std::make_unique<Feeder>();
    feeder->program = program;
    feeder->print = print;
    return feeder;
  };
}

}  // namespace rulefuzz
