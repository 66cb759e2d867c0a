// What a search or a reduction found: plain data.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "rulefuzz/engine/ruling.hpp"

namespace rulefuzz {

/// Microseconds as reckoned from counts, so the same on every machine.
using Work = std::uint64_t;

/// What ended a search.
enum class Ending {
  failure,
  budget,         // Its counted cases or work. The same seed gives the same result on any machine.
  deadline,       // A quicker machine would have come further.
  no_more_cases,  // All that its strategies offer has been tried.
  interrupt,
};
std::string_view name_of(Ending ending);

enum class Minimality {
  proven,  // Every input with fewer values was tried, and none fails in any way.
  local,   // No pass improves it.
  budget,  // Time ran out.
};
std::string_view name_of(Minimality minimality);

template <class Case, class Result>
struct Failure {
  Verdict verdict = Verdict::WA;
  Case input;
  Result expected;
  Outcome<Result> actual;
  std::optional<Result> other_result;  // Set if the subject answered this input in two ways.
  std::optional<std::uint64_t> index;  // In the seed's stream, if it was drawn from there.
  Minimality minimality = Minimality::budget;
  std::uint64_t runs = 0;    // Spent on reducing.
  bool has_expected = true;  // A failure beyond the reference's reach has none.
  Doubt doubt = Doubt::none;
  std::string reason = {};  // A checker's words.
  std::string_view witness = {};
};

template <class Case, class Result>
Failure<Case, Result> failure_of(Case input, Ruling<Result> ruling) {
  const bool has_expected = ruling.expected.has_value();
  return {.verdict = ruling.verdict,
          .input = std::move(input),
          .expected = has_expected ? std::move(*ruling.expected) : Result{},
          .actual = std::move(ruling.actual),
          .other_result = std::move(ruling.other_result),
          .has_expected = has_expected,
          .doubt = ruling.doubt,
          .reason = std::move(ruling.reason),
          .witness = ruling.witness};
}

template <class Case, class Result>
Ruling<Result> ruling_of(const Failure<Case, Result>& failure) {
  return {{Decision::fail, failure.verdict, failure.doubt},
          failure.has_expected ? std::optional(failure.expected) : std::nullopt,
          failure.actual,
          failure.other_result,
          failure.reason,
          false,
          failure.witness};
}

/// What one strategy's rounds came to.
struct StrategyRecord {
  std::uint64_t proposed = 0;
  std::uint64_t run = 0;  // The others were illegal, or repeats.
  Work work = 0;
  double seconds = 0;
};

template <class Case, class Result>
struct Finding {
  std::uint64_t cases = 0;       // Compared, up to and including the first failure.
  std::uint64_t unanswered = 0;  // Undecided, as where the oracle failed.
  std::optional<Failure<Case, Result>> failure;
  std::optional<Case> slowest;  // Among the cases passed, where runs are timed.
  Ending ending = Ending::budget;
  Work work = 0;
  std::string strategy = {};  // The one that found the failure.
  std::map<std::string, StrategyRecord> records = {};
};

}  // namespace rulefuzz
