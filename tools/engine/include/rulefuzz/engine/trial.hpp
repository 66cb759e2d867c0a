// A trial: a subject held against an oracle over a domain.
#pragma once

#include "rulefuzz/engine/domain.hpp"
#include "rulefuzz/engine/finding.hpp"

namespace rulefuzz {

template <class Case, class Result>
struct Trial {
  Domain<Case> domain;
  Subject<Case, Result> oracle;
  Subject<Case, Result> subject;
  std::function<bool(const Case&, const Result& expected, const Result& actual)> agree =
      [](const Case&, const Result& expected, const Result& actual) { return expected == actual; };
};

/// One worker's runners.
template <class Case, class Result>
class Examiner {
 public:
  using Failed = Failure<Case, Result>;

  explicit Examiner(const Trial<Case, Result>& trial)
      : trial_(trial), oracle(trial.oracle()), subject(trial.subject()) {}

  [[nodiscard]] Verdict verdict_on(const Case& input, const Result& expected, const Outcome<Result>& actual) const {
    if (actual.status != Verdict::AC) return actual.status;
    return trial_.agree(input, expected, actual.result) ? Verdict::AC : Verdict::WA;
  }

  /// One run, not yet confirmed. The verdict is AC if it passes, and SKIP if the oracle or the subject has no answer.
  Failed probe(const Case& input) {
    Outcome<Result> expected = oracle->run(input);
    if (expected.status != Verdict::AC) return {Verdict::SKIP, input, {}, std::move(expected)};
    Outcome<Result> actual = subject->run(input);
    const Verdict verdict = verdict_on(input, expected.result, actual);
    return {verdict, input, std::move(expected.result), std::move(actual)};
  }

  /// Runs a suspected failure again, and returns whether it stands.
  bool confirm(Failed& failure) {
    Outcome<Result> again = subject->confirm(failure.input, failure.actual);
    const Verdict verdict = verdict_on(failure.input, failure.expected, again);
    // A time-out may be the machine's doing. Any other sound run counts, even if the next one differs.
    if (failure.actual.provisional || failure.verdict == Verdict::TLE) {
      failure.verdict = verdict;
      failure.actual = std::move(again);
      return is_failure(verdict);
    }
    if (verdict != failure.verdict || (verdict == Verdict::WA && !(again.result == failure.actual.result))) {
      failure.other_result = std::move(again.result);
    }
    return true;
  }

  /// The confirmed failure on this input, if there is one.
  std::optional<Failed> examine(const Case& input) {
    Failed failure = probe(input);
    if (is_failure(failure.verdict) && confirm(failure)) return failure;
    return std::nullopt;
  }

  static bool is_failure(Verdict verdict) { return verdict != Verdict::AC && verdict != Verdict::SKIP; }

 private:
  const Trial<Case, Result>& trial_;

 public:
  const std::unique_ptr<Runner<Case, Result>> oracle;
  const std::unique_ptr<Runner<Case, Result>> subject;
};

}  // namespace rulefuzz
