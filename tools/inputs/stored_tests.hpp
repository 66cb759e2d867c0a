// A package's own tests. Those that it only describes are generated, and answered, once for each run.
#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "tools/spec/jury_program.hpp"

namespace rulefuzz {

/// Safe on several threads.
class StoredTests {
 public:
  StoredTests(const Specification& spec, const judge::JudgeOptions& options);

  /// These throw ProblemError if a generator or the reference fails.
  [[nodiscard]] std::string input(std::size_t index) const;
  [[nodiscard]] std::string answer(std::size_t index) const;

  const std::vector<StoredTest> all;

 private:
  [[nodiscard]] std::string remembered(std::size_t slot, const std::function<std::string()>& make) const;

  std::map<fs::path, std::unique_ptr<JuryProgram>> generators_;
  std::unique_ptr<JuryProgram> reference_;
  mutable std::deque<std::once_flag> making_;  // Two for each test.
  mutable std::once_flag opening_;
  mutable std::optional<TempFolder> folder_;
};

}  // namespace rulefuzz
