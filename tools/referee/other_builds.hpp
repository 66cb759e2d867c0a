// A solution's other builds: a program whose answer depends on how it is built is no witness.
#pragma once

#include "tools/inputs/inputs.hpp"
#include "tools/referee/comparator.hpp"

namespace rulefuzz {

/// Whether the program was built under the judge's own standard, and not under the older one of the table.
bool has_newer_standard(const judge::Program& program, const judge::JudgeOptions& options);
judge::JudgeOptions with_older_standard(judge::JudgeOptions options);

/// Null where it does not compile so, or the tools are missing.
std::shared_ptr<judge::Program> built_if_possible(const fs::path& file, const judge::JudgeOptions& options,
                                                  const judge::Limits& limits, const Inputs& inputs);

/// Safe on several threads. A build is made once, when it is first needed.
class OtherBuilds {
 public:
  OtherBuilds(JuryProgram& solution, const Inputs& inputs, const Comparator& comparator)
      : solution_(solution), inputs_(inputs), comparator_(comparator) {}

  /// Why the solution's output on this input proves nothing, as in "has undefined behaviour". Nothing if it may.
  [[nodiscard]] std::optional<std::string> objection_to(const Input& input, const std::string& output) const;

  /// Those that `cross_examined` needs, to be made side by side.
  [[nodiscard]] std::vector<std::function<void()>> builds() const;

  /// For a subject that nothing else can contradict: the run, or what is wrong with it where the sanitizers stop it,
  /// or where it answers otherwise unoptimized.
  [[nodiscard]] Outcome<std::string> cross_examined(const Input& input, Outcome<std::string> run) const;

 private:
  [[nodiscard]] std::shared_ptr<judge::Program> built_with(const judge::JudgeOptions& options) const;
  void build() const;
  void build_unoptimized() const;
  [[nodiscard]] std::string undefined_behaviour_on(const Input& input) const;
  /// Empty for one that a sample has too.
  [[nodiscard]] std::string new_finding_on(const Input& input) const;

  JuryProgram& solution_;
  const Inputs& inputs_;
  const Comparator& comparator_;
  mutable std::once_flag building_;
  mutable std::shared_ptr<judge::Program> older_;
  mutable std::shared_ptr<judge::Program> sanitized_;
  mutable std::once_flag building_unoptimized_;
  mutable std::shared_ptr<judge::Program> unoptimized_;
  mutable std::set<std::string> harmless_;  // The sanitizers' findings on samples, whose answers it gives.
};

}  // namespace rulefuzz
