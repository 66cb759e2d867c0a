// A package's own tests. Those that it only describes are generated and answered, and kept in the build cache.
#pragma once

#include <map>
#include <mutex>

#include "rulefuzz/engine/workers.hpp"
#include "tools/spec/jury_program.hpp"

namespace rulefuzz {

/// Safe on several threads.
class StoredTests {
 public:
  StoredTests(const Specification& spec, const judge::JudgeOptions& options);

  /// As it is stored or made. These throw ProblemError if a generator or the reference fails.
  [[nodiscard]] std::string bytes(std::size_t index) const;
  /// The one that is stored, or that its generator writes.
  [[nodiscard]] std::optional<std::string> answer(std::size_t index) const;
  [[nodiscard]] std::string references_output(std::size_t index, const std::string& input) const;

  const std::vector<StoredTest> all;

 private:
  struct Tool {
    std::unique_ptr<JuryProgram> program;
    ProgramFile file;
    mutable std::once_flag hashing;
    mutable std::string digest;
  };

  [[nodiscard]] const std::string& digest_of(const Tool& tool) const;
  [[nodiscard]] judge::CachedFolder generated(std::size_t index) const;
  void report_progress(const char* step, std::size_t index) const;

  const judge::HouseRules house_;
  std::map<fs::path, Tool> generators_;
  Tool reference_;
  mutable std::mutex mutex_;
  mutable std::optional<Stopwatch> since_report_;
};

}  // namespace rulefuzz
