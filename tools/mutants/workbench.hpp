// Builds changed texts of a program in the way that served the program itself. Its file is never touched.
#pragma once

#include "tools/judge/program.hpp"

namespace rulefuzz::mutants {

/// Safe on several threads.
class Workbench {
 public:
  /// `original` was built from `file` with `options`, and compiles. `limits` are those before any bonus.
  Workbench(fs::path file, judge::JudgeOptions options, const judge::Limits& limits, const judge::Program& original);

  /// It may have a compile error. `seconds` shortens the time limit, as many edits make a loop endless.
  [[nodiscard]] std::shared_ptr<judge::Program> build(std::string text, std::optional<double> seconds = {},
                                                      const std::function<void(judge::Recipe&)>& adapt = {}) const;

  const std::string source;
  const judge::Adapter& adapter;

 private:
  fs::path file_;
  judge::JudgeOptions options_;
  judge::Limits limits_;
  std::size_t way_;
};

}  // namespace rulefuzz::mutants
