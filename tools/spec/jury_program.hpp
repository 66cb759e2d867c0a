// A program of the problem's own.
#pragma once

#include "tools/spec/problem_error.hpp"
#include "tools/spec/specification.hpp"

namespace rulefuzz {

/// It is built when first needed: validating an input starts no compiler.
class JuryProgram {
 public:
  static constexpr judge::Limits kHelperLimits{.seconds = 10, .memory_mib = 1024, .output_mib = 64};

  /// A checker, validator or generator. Flags about submissions do not apply to it. Its arguments are on every run.
  static std::unique_ptr<JuryProgram> helper(const ProgramFile& program, const std::string& role,
                                             const judge::JudgeOptions& options);
  /// A right solution, which has the habits of any other.
  static std::unique_ptr<JuryProgram> solution(const ProgramFile& program, const std::string& role,
                                               const judge::JudgeOptions& options, const judge::Limits& limits);

  void build_ahead() const;

  /// Throws ProblemError if it does not compile. A solution is tried on `sample` as it is built.
  judge::Program& built(std::string_view sample = "");
  /// Throws ProblemError unless it ends by itself, or by abort() as a failed assert does. A request with no arguments
  /// runs warm.
  judge::RunRecord run(const judge::Request& request);
  void require_ended(const judge::RunRecord& record);

  /// Nothing if it ended as run() requires.
  std::optional<std::string> how_it_broke(const judge::RunRecord& record);
  [[noreturn]] void fail(const std::string& how) const;

  fs::path file;
  std::string role;
  judge::JudgeOptions options;
  judge::Limits limits;

 private:
  std::mutex mutex_;
  std::shared_ptr<judge::Program> program_;
};

/// Puts a build into the cache. What goes wrong is left for the program's first use to say.
void build_ahead(const fs::path& file, const judge::JudgeOptions& options, const judge::Limits& limits);

/// Does them side by side, and lets the first exception through when all are done.
void side_by_side(const std::vector<std::function<void()>>& tasks);

}  // namespace rulefuzz
