// The cases that a suite is chosen from, each with its answer and the targets that it rejects.
#pragma once

#include "rulefuzz/engine/seen_set.hpp"
#include "tools/suites/selection.hpp"
#include "tools/suites/suites.hpp"

namespace rulefuzz::jobs {

struct Screened {
  Input input;
  std::string answer;
  std::string purpose = {};  // Of one that the suite must hold.
  Candidate candidate = {};
  std::vector<Verdict> verdicts = {};  // One for each target.
};

class Pool {
 public:
  Pool(const Problem& problem, const Targets& targets, const SuiteOptions& options);

  /// The shortest case that rejects the target. Null if there is none.
  [[nodiscard]] const Screened* witness(std::size_t target) const;

  std::vector<Screened> cases;

 private:
  [[nodiscard]] std::vector<Input> drawn() const;
  [[nodiscard]] bool fits(const Input& input) const;
  void add(const std::vector<Input>& inputs);
  void screen_from(std::size_t first);
  void screen_target(std::size_t target, const std::vector<Screened*>& entries) const;
  void hunt_survivors();

  const Problem& problem_;
  const Targets& targets_;
  const SuiteOptions& options_;
  SeenSet seen_;
};

}  // namespace rulefuzz::jobs
