// One of the problem's generators.
#pragma once

#include "tools/inputs/program_maker.hpp"
#include "tools/spec/specification.hpp"

namespace rulefuzz {

class UsersGenerator {
 public:
  /// Builds and tries it. Throws ProblemError if it fails, or always prints the same.
  UsersGenerator(const ProgramFile& program, const judge::JudgeOptions& options);

  /// What it prints for a seed of its own.
  [[nodiscard]] std::string output(std::uint64_t seed) const;
  /// A few small outputs, to learn their structure from.
  [[nodiscard]] std::vector<std::string> examples() const;

  [[nodiscard]] std::vector<std::string> whole_outputs() const;

  /// Null unless its random numbers can be made choices.
  std::shared_ptr<const ProgramMaker> maker;
  std::shared_ptr<JuryProgram> program;

  /// How long its outputs are, going by the first few.
  std::size_t usual_bytes = 0;
};

}  // namespace rulefuzz
