// A user's reference program as the oracle: its answers cached, and kept to sizes that it can manage.
#pragma once

#include <unordered_map>

#include "rulefuzz/problems/problem.hpp"

namespace rulefuzz {

/// A program of the problem's own, built when first needed: validating an input starts no compiler.
class Helper {
 public:
  Helper(fs::path file, std::string role, judge::JudgeOptions options, judge::Limits limits);
  /// Throws InputError if it does not compile.
  judge::Program& program();
  /// Throws InputError unless it ends by itself.
  judge::RunRecord run(const judge::Request& request);

 private:
  fs::path file_;
  std::string role_;
  judge::JudgeOptions options_;
  judge::Limits limits_;
  std::mutex mutex_;
  std::shared_ptr<judge::Program> program_;
};

class ProgramOracle {
 public:
  ProgramOracle(std::shared_ptr<Helper> reference, Domain<Input> domain, double seconds);

  /// SKIP for a case as large as one that took too long.
  Outcome<std::string> answer(const Input& input);
  Outcome<std::string> answer_cold(const Input& input);
  [[nodiscard]] std::vector<std::string> remarks() const;

 private:
  struct Size {
    std::uint64_t values = 0;
    std::uint64_t magnitude = 0;
  };

  void learn(const Size& size, const Outcome<std::string>& outcome, const std::string& text);

  std::shared_ptr<Helper> reference_;
  Domain<Input> domain_;
  double seconds_;

  mutable std::mutex mutex_;  // Guards all below.
  std::unordered_map<std::uint64_t, std::string> answers_;
  std::size_t cached_bytes_ = 0;
  Size answered_;
  std::optional<std::uint64_t> most_values_;
  std::optional<std::uint64_t> most_magnitude_;
  std::string first_failure_;
};

}  // namespace rulefuzz
