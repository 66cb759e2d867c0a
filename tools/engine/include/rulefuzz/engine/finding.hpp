// What a campaign or a reduction found: plain data.
#pragma once

#include <cstdint>
#include <optional>

#include "rulefuzz/engine/subject.hpp"

namespace rulefuzz {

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
  std::uint64_t runs = 0;  // Spent on reducing.
};

template <class Case, class Result>
struct Finding {
  std::uint64_t cases = 0;       // Compared, up to and including the first failure.
  std::uint64_t unanswered = 0;  // Passed over because the oracle failed.
  std::optional<Failure<Case, Result>> failure;
  std::optional<Case> slowest;  // Among the cases passed, where runs are timed.
};

}  // namespace rulefuzz
