#include "tools/problems/piece.hpp"

#include <csignal>

#include "rulefuzz/engine/workers.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {

std::unique_ptr<Piece> Piece::solution(const ProgramFile& program, const std::string& role,
                                       const judge::JudgeOptions& options, const judge::Limits& limits) {
  if (program.empty()) return nullptr;
  auto piece = std::make_unique<Piece>();
  piece->file = program.file;
  piece->role = role;
  piece->options = {.language = program.language,
                    .build = {.home = program.home, .house = options.build.house},
                    .confinement = options.confinement,
                    .cold = options.cold};
  piece->limits = limits;
  return piece;
}

std::unique_ptr<Piece> Piece::helper(const ProgramFile& program, const std::string& role,
                                     const judge::JudgeOptions& options) {
  std::unique_ptr<Piece> piece = solution(program, role, options, kHelperLimits);
  if (!piece) return nullptr;
  piece->options.build.leniency = judge::Leniency::helper;
  piece->options.build.house.runs_python_with_pypy = false;  // It is slower on small cases.
  piece->limits.takes_time_bonus = false;
  piece->options.adapt = [arguments = program.arguments](judge::Recipe& recipe) {
    judge::Language& own = recipe.language;
    if (!arguments.empty() && !own.adapter().server_takes_arguments) own.serve.clear();
    for (judge::Arguments* command : {&own.run, &own.serve}) {
      if (!command->empty()) command->insert(command->end(), arguments.begin(), arguments.end());
    }
  };
  return piece;
}

void Piece::build_ahead() const { rulefuzz::build_ahead(file, options, limits); }

void build_ahead(const fs::path& file, const judge::JudgeOptions& options, const judge::Limits& limits) {
  try {
    judge::Program::from_file(file, options, limits);
  } catch (const std::runtime_error& error) {
    log::debug("{}: {}", file.string(), error.what());
  }
}

void side_by_side(const std::vector<std::function<void()>>& tasks) {
  std::vector<std::exception_ptr> errors(tasks.size());
  parallel_for(usable_cores(), tasks.size(), [&](std::size_t i) {
    try {
      tasks[i]();
    } catch (...) {
      errors[i] = std::current_exception();
    }
  });
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

void Piece::fail(const std::string& how) const { throw ProblemError("the " + role + " " + file.string() + " " + how); }

judge::Program& Piece::program(std::string_view sample) {
  const std::lock_guard lock(mutex_);
  try {
    if (!program_) program_ = judge::Program::from_solution(file, options, limits, sample);
  } catch (const InputError& error) {
    fail(std::string("cannot be used: ") + error.what());
  }
  if (const auto& error = program_->compile_error())
    fail("does not compile:\n" + replaced(*error, program_->language().source + ":", file.filename().string() + ":"));
  return *program_;
}

judge::RunRecord Piece::run(const judge::Request& request) {
  judge::RunRecord record = request.arguments.empty() ? program().run_quickly(request) : program().run_once(request);
  require_ended(record);
  return record;
}

void Piece::require_ended(const judge::RunRecord& record) {
  const int signal = record.status & 0x7F;
  const Outcome<std::string> outcome = judge::outcome_of(record, program().limits());
  const bool has_ended = record.stop == judge::Stop::exited &&
                         (signal == 0 || (signal == SIGABRT && contains(record.errors, "Assertion")));
  if (!has_ended || outcome.status == Verdict::OLE) fail("fails: " + outcome.detail);
}

}  // namespace rulefuzz
