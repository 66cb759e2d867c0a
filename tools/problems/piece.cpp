#include "tools/problems/piece.hpp"

#include <csignal>

#include "tools/judge/verdict.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {

std::unique_ptr<Piece> Piece::solution(const fs::path& file, const std::string& role,
                                       const judge::JudgeOptions& options, const judge::Limits& limits) {
  if (file.empty()) return nullptr;
  auto piece = std::make_unique<Piece>();
  piece->file = file;
  piece->role = role;
  piece->options = {.confinement = options.confinement, .cold = options.cold};
  piece->limits = limits;
  return piece;
}

std::unique_ptr<Piece> Piece::helper(const fs::path& file, const std::string& role,
                                     const judge::JudgeOptions& options) {
  std::unique_ptr<Piece> piece = solution(file, role, options, kHelperLimits);
  if (piece) piece->options.build.leniency = judge::Leniency::helper;
  if (piece) piece->limits.takes_time_bonus = false;
  return piece;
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
