// One of the problem's generators.
#pragma once

#include "tools/inputs/directed.hpp"
#include "tools/inputs/program_maker.hpp"
#include "tools/spec/specification.hpp"

namespace rulefuzz {

class UsersGenerator {
 public:
  /// Builds and tries it. Throws ProblemError if it fails, or always prints the same.
  UsersGenerator(const ProgramFile& given, const judge::JudgeOptions& options);

  /// What it prints for a seed of its own.
  [[nodiscard]] std::string output(std::uint64_t seed) const;
  /// A few small outputs, to learn their structure from.
  [[nodiscard]] std::vector<std::string> examples() const;

  [[nodiscard]] std::vector<std::string> whole_outputs() const;
  /// Whether its maker made the input, with a repeat that the generator by itself would all but never draw.
  [[nodiscard]] bool would_never_draw(const Input& input) const;

  /// Null unless its random numbers can be made choices.
  std::shared_ptr<const ProgramMaker> maker;
  std::shared_ptr<JuryProgram> program;

  /// How long its outputs are, going by the first few.
  std::size_t usual_bytes = 0;

 private:
  struct WholeRuns {
    std::once_flag counting;
    std::map<std::pair<choices::Number, choices::Number>, std::size_t> most_draws;  // By their range.
  };

  judge::Arguments arguments_;
  std::shared_ptr<WholeRuns> whole_runs_ = std::make_shared<WholeRuns>();
};

}  // namespace rulefuzz
