// The one loop that judges given cases.
#pragma once

#include "tools/referee/tally.hpp"

namespace rulefuzz {

struct GivenCase {
  Input input;
  std::optional<std::string> answer = {};  // Without it, the referee's own source is asked.
  bool is_stored = true;                   // Otherwise the reference gave it.
  const Jury* group = nullptr;             // Where it has rules of its own.
};

struct Surveyed {
  Verdict verdict = Verdict::SKIP;
  Usage usage = {};
  std::string excuse = {};  // Why a run that went wrong does not count.
};

struct Survey {
  std::vector<Surveyed> cases;  // Up to the one that ended it.
  /// The one that ended it, or else the first.
  std::optional<TextFailure> failure;
  std::size_t failed_case = 0;
};

/// It goes on until a case fails with a verdict that `ends_it`.
Survey survey(const Referee& referee, std::size_t count, const std::function<GivenCase(std::size_t)>& case_at,
              const std::function<bool(Verdict)>& ends_it, unsigned jobs, Tally& tally);

GivenCase stored_case(const Jury& jury, std::size_t index);

/// A survey of the problem's own tests, each in a fresh process as the judge would run it.
Survey survey_stored_tests(const Referee& referee, const std::set<Verdict>& passed_over, unsigned jobs, Tally& tally);

}  // namespace rulefuzz
