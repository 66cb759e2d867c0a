// What a judge decides about one case, and the one table by which every verdict is made.
#pragma once

#include <optional>

#include "rulefuzz/engine/subject.hpp"

namespace rulefuzz {

enum class Decision { pass, fail, undecided, problem_at_fault };

/// Why a failure may not be the subject's fault after all.
enum class Doubt {
  none,
  guessed_input,         // Only a guess says that the input is legal.
  unusual_input,         // The validator takes it, but it is unlike all of the problem's own inputs.
  disputed_answer,       // As many right solutions contradict the answer as give it.
  accepted_fail_too,     // Right solutions pass their limits on it as well.
  checker_tripped,       // The checker crashed on the output, instead of rejecting it.
  class_contradicts,     // Most of a class gives one other answer.
  confirming_cut_short,  // The run was interrupted before every right solution was asked.
  unlikely_repeat,       // It repeats a value, which its generator would all but never do. That decides nothing.
  unread_promise,        // It was guessed, may break a promise that was not read, and has no answer. Nor does that.
};

constexpr bool decides_nothing(Doubt doubt) { return doubt >= Doubt::unlikely_repeat; }

/// Empty for none.
std::string_view name_of(Doubt doubt);

enum class AnswerState { known, beyond_reach, failed };

enum class Comparison {
  not_made,
  right,
  wrong,
  trips_the_checker,  // The checker takes the answer, and crashes on the output.
  checker_at_fault,   // It rejects the answer itself, or cannot tell right from wrong by it.
};

/// All that a ruling depends on.
struct Seen {
  bool is_legal = true;
  AnswerState answer = AnswerState::known;
  /// Where there is no answer, whether nothing else speaks against the input.
  bool counts_beyond_reach = true;
  Verdict run = Verdict::AC;  // How the subject's run ended. SKIP if it declines the case.
  Comparison output = Comparison::not_made;
  bool accepted_fail_alike = false;  // As many right solutions end as the subject did as give an answer.
  Doubt doubt = Doubt::none;         // About the input, or about the answer.
  bool answer_may_be_long = false;   // For all that is known, a right output passes the limit too.
};

struct Decided {
  Decision decision = Decision::undecided;
  Verdict verdict = Verdict::SKIP;  // AC for a pass, the kind of a failure, and otherwise SKIP.
  Doubt doubt = Doubt::none;        // Only where the subject went wrong.

  [[nodiscard]] bool passes() const { return decision == Decision::pass; }
  [[nodiscard]] bool fails() const { return decision == Decision::fail; }
  bool operator==(const Decided&) const = default;
};

/// Whether anything that the subject does on this case could count.
constexpr bool is_worth_a_run(const Seen& seen) {
  return seen.is_legal &&
         (seen.answer == AnswerState::known || (seen.answer == AnswerState::beyond_reach && seen.counts_beyond_reach));
}

constexpr Decided rule(const Seen& seen) {
  const auto failure = [&](Verdict verdict, Doubt otherwise = Doubt::none) {
    if (decides_nothing(seen.doubt)) return Decided{.doubt = seen.doubt};
    return Decided{Decision::fail, verdict, seen.doubt != Doubt::none ? seen.doubt : otherwise};
  };
  if (!seen.is_legal || seen.answer == AnswerState::failed) return {Decision::problem_at_fault};
  if (!is_worth_a_run(seen) || seen.run == Verdict::SKIP) return {Decision::undecided};
  // An input that crashes right solutions too is most likely illegal. One that they are slow on may only be hard.
  if (seen.run == Verdict::RE && seen.accepted_fail_alike) return {Decision::problem_at_fault};
  if (seen.run == Verdict::OLE && seen.answer_may_be_long) return {Decision::undecided};
  if (seen.run != Verdict::AC)
    return failure(seen.run, seen.accepted_fail_alike ? Doubt::accepted_fail_too : Doubt::none);
  switch (seen.output) {
    case Comparison::not_made: break;
    case Comparison::right: return {Decision::pass, Verdict::AC};
    case Comparison::wrong: return failure(Verdict::WA);
    case Comparison::trips_the_checker: return failure(Verdict::WA, Doubt::checker_tripped);
    case Comparison::checker_at_fault: return {Decision::problem_at_fault};
  }
  return {Decision::undecided};
}

/// A decision, with its evidence.
template <class Result>
struct Ruling : Decided {
  std::optional<Result> expected = {};
  Outcome<Result> actual = {Verdict::SKIP};  // SKIP if the subject was not run.
  std::optional<Result> other_result = {};   // Set if the subject answered in two ways.
  std::string reason = {};                   // A checker's words, or why nothing was decided.
  bool has_unasked_witnesses = false;        // Confirming may find that the answer is another.
  std::string_view witness = {};             // Who gave the answer, where the usual source could not.

  /// Whether the subject ran to its end, on a case that nothing speaks against.
  [[nodiscard]] bool has_run_through() const {
    return passes() || (decision == Decision::undecided && actual.status == Verdict::AC);
  }
};

/// Which of two runs counts. A warm one proves nothing, and a time-out may be the machine's doing. Any other stands,
/// even if the next one differs.
template <class Result>
Ruling<Result> after_a_second_run(Ruling<Result> first, Ruling<Result> second) {
  if (first.actual.provisional || first.verdict == Verdict::TLE) return second;
  if (second.actual.status == first.actual.status && !second.actual.detail.empty())
    first.actual.detail = second.actual.detail;
  if (second.actual.status != first.actual.status ||
      (first.verdict == Verdict::WA && !(second.actual.result == first.actual.result)))
    first.other_result = std::move(second.actual.result);
  return first;
}

}  // namespace rulefuzz
