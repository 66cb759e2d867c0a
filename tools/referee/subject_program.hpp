// The program under test: a user's file, built as its judge would build it.
#pragma once

#include "tools/referee/conductor.hpp"
#include "tools/referee/jury.hpp"
#include "tools/referee/other_builds.hpp"

namespace rulefuzz {

class SubjectProgram final : public BatchConductor {
 public:
  /// Throws InputError or ToolError if the file cannot be built at all. A compiler's refusal is in program().
  SubjectProgram(const Jury& jury, const fs::path& source, const judge::JudgeOptions& options);

  /// Where the problem has no right solution, its other builds must agree with each run.
  Outcome<std::string> run(const Input& input, Pace pace) override;
  /// Throws InputError where a crash says nothing of the logic, as for a module that is not installed.
  Outcome<std::string> confirm(const Input& input, const Outcome<std::string>& suspected) override;
  [[nodiscard]] fs::path source() const override { return file; }
  bool allow_slack(double factor) override;
  std::optional<Outcome<std::string>> run_another_way(const Input& input, Verdict failure) override;
  void keep_the_other_way() override;

  /// The other builds that its runs will need. None where the problem has a right solution.
  [[nodiscard]] std::vector<std::function<void()>> other_builds() const;
  /// Those that it is built with by now.
  [[nodiscard]] judge::JudgeOptions options() const;
  /// What the judge would object to, and the terms that it was granted.
  [[nodiscard]] std::vector<std::string> warnings() const;
  /// The text with the file's own name, for the one that it is built under.
  [[nodiscard]] std::string with_own_name(const std::string& text) const;

  const fs::path file;

 private:
  struct Terms {
    double slack = 1;
    bool takes_the_other_way = false;
  };
  struct OtherWay {
    judge::JudgeOptions options;
    std::set<Verdict> helps_against;
    std::string warning;
    bool is_installed = true;
  };

  [[nodiscard]] std::optional<OtherWay> other_way() const;
  std::optional<Outcome<std::string>> outcome_the_other_way(const Input& input, Verdict failure);

  [[nodiscard]] judge::JudgeOptions options_under(const Terms& terms) const;
  [[nodiscard]] std::shared_ptr<judge::Program> built_under(const Terms& terms) const;

  const Jury& jury_;
  const judge::JudgeOptions options_;
  const std::optional<OtherWay> other_way_;
  std::unique_ptr<JuryProgram> itself_;
  std::optional<OtherBuilds> other_builds_;
  std::atomic<bool> is_slow_either_way_{false};
  mutable std::mutex terms_mutex_;
  Terms terms_;
};

}  // namespace rulefuzz
