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
  bool is_confirmed = false;           // Its answer, and each of its rejections.
};

class Pool {
 public:
  Pool(const Jury& jury, const Targets& targets, const SuiteOptions& options);

  /// The shortest case that rejects the target. Null if there is none.
  [[nodiscard]] const Screened* witness(std::size_t target) const;

  /// Confirms the answers and the rejections of these cases, and returns whether all held. A case with no sure answer
  /// is dropped, and a rejection that does not hold is taken back.
  bool confirm(const std::vector<Pick>& picks);

  std::vector<Screened> cases;

 private:
  [[nodiscard]] std::vector<Input> drawn() const;
  [[nodiscard]] bool fits(const Input& input) const;
  void add(std::vector<Input> inputs);
  void add_large_cases();
  void require_probing_cases();
  void screen_from(std::size_t first);
  void screen_target(std::size_t target, const std::vector<Screened*>& entries) const;
  void screen_mutant(std::size_t target, const std::vector<Screened*>& entries) const;
  void hunt_survivors();

  const Jury& jury_;
  const Targets& targets_;
  const SuiteOptions& options_;
  SeenSet seen_;
};

}  // namespace rulefuzz::jobs
