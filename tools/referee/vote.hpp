// Settles an answer among a problem's right solutions. It starts no program.
#pragma once

#include "tools/referee/answers.hpp"
#include "tools/referee/comparator.hpp"
#include "tools/referee/fault_log.hpp"

namespace rulefuzz {

/// What one right solution did on an input.
struct Ballot {
  fs::path file;
  bool is_reference = false;
  Outcome<std::string> outcome;
  /// Why its output proves nothing. It is dear, so it is asked only where no other solution gives the same.
  std::function<std::optional<std::string>()> objection = [] { return std::nullopt; };
  /// Otherwise it is broken here, or meant for a subtask, and its dissent says nothing of an input.
  std::function<bool()> solves_it_all = [] { return true; };

  [[nodiscard]] std::string name() const;
};

struct Vote {
  Answer answer;
  std::vector<ProblemFault> faults;  // Those that forbid a pass contradict the reference.
};

/// An answer needs more than half of the sound outputs. If there is none such and `audited` took part, the answer is
/// that of its opponents, and is doubted.
Vote vote_on(const Input& input, const std::vector<Ballot>& ballots, const Comparator& comparator,
             const fs::path& audited = {});

}  // namespace rulefuzz
