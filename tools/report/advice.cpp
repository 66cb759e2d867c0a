#include "tools/report/advice.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::report {

static const char* const kIfLegal = "if this input is legal";

std::string caveat_of(const Result& result) {
  switch (result.is_unsure() ? result.counterexample->doubt : Doubt::none) {
    case Doubt::none:
    case Doubt::unread_promise:
    case Doubt::unlikely_repeat: return "";
    case Doubt::guessed_input:
    case Doubt::unusual_input:
    case Doubt::accepted_fail_too: return kIfLegal;
    case Doubt::checker_tripped: return "if the checker is sound";
    case Doubt::disputed_answer:
    case Doubt::class_contradicts:
    case Doubt::confirming_cut_short: break;
  }
  return "if the expected answer is right";
}

std::string words_on(const Counterexample& example) {
  if (example.legal)
    return "this small input rests on a guess, and may be illegal; it also fails a larger one that is surely legal, "
           "which is saved as legal.in";
  switch (example.doubt) {
    case Doubt::none:
    case Doubt::unread_promise:
    case Doubt::unlikely_repeat: break;
    case Doubt::guessed_input:
      return "the form of the input was guessed, so this counts only if this input is legal; check it against the "
             "statement";
    case Doubt::unusual_input:
      return "the validator takes this input, but it lies beyond the package's own inputs, so this counts only if this "
             "input is legal; check it against the statement";
    case Doubt::disputed_answer:
      return "the accepted solutions disagree here, with no majority; check by hand which is right";
    case Doubt::accepted_fail_too:
      return "accepted solutions pass the same limit on this input, so the judge may have none like it";
    case Doubt::checker_tripped: return "the checker crashes on this output, though it takes the reference's";
    case Doubt::class_contradicts:
      return "most of the class gives one other answer here, so the reference may be wrong";
    case Doubt::confirming_cut_short: return "the run was interrupted before the answer was confirmed";
  }
  return "";
}

std::vector<Note> basis_of(const Result& result) {
  if (result.verdict != Verdict::AC || !result.basis) return {};
  const Basis& basis = *result.basis;
  if (basis.only_samples) {
    return {
        {"There is no right solution, so no answers were compared beyond the samples."},
        counted(basis.undecided, "It ran {0} other case with no crash or time-out.",
                "It ran {0} other cases with no crash or time-out."),
        counted(std::max(result.largest_run, result.largest_compared).value_or(0),
                "The largest such case had {0} number or word.", "The largest such case had {0} numbers or words.")};
  }
  std::vector<Note> notes{
      counted(basis.compared, "{0} answer was compared, against {1}.", "{0} answers were compared, against {1}.")};
  notes.back().arguments.push_back(basis.against);
  if (result.largest_compared)
    notes.push_back(counted(*result.largest_compared, "The largest such case had {0} number or word.",
                            "The largest such case had {0} numbers or words."));
  if (basis.undecided > 0)
    notes.push_back(counted(basis.undecided, "{0} more case was undecided.", "{0} more cases were undecided."));
  if (result.largest_run)
    notes.push_back(counted(*result.largest_run, "A case of {0} number or word only ran in time.",
                            "Cases of up to {0} numbers or words only ran in time."));
  if (basis.ended_by == Ending::budget) notes.push_back({"The search did all the work that was planned."});
  if (basis.ended_by == Ending::deadline) notes.push_back({"The search ran until its time was up."});
  if (basis.ended_by == Ending::no_more_cases) notes.push_back({"The search ran out of new cases."});
  if (basis.is_thin())
    notes.push_back({"That is thin: under {0} answers were compared.", {std::to_string(Basis::kThinBelow)}});
  return notes;
}

std::string next_step(const Result& result) {
  if (result.label || result.verdict == Verdict::SKIP) return "";
  if (caveat_of(result) == kIfLegal)
    return "Next: see whether the statement allows this input. If it does, follow your program through it by hand.";
  if (result.counterexample && result.counterexample->other_actual)
    return "Next: look for a variable with no first value, or an index out of range.";
  if (result.suspects && !result.suspects->empty())
    return "Next: follow this input to the first line named, mend what you find, and check again.";
  if (result.counterexample && result.counterexample->transcript && result.verdict != Verdict::MLE)
    return "Next: read the dialogue turn by turn, and find the first that your program should not have made.";
  switch (result.verdict) {
    case Verdict::AC:
      if (result.basis && result.basis->only_samples)
        return "Next: to find a wrong answer, write a slow but sure solution, and name it before your own.";
      if (!result.tests.empty() || !result.basis) return "";
      if (result.basis->ended_by == Ending::no_more_cases)
        return "Next: if the judge still refuses it, see whether its bounds are wider than those that were tried.";
      if (result.largest_run)
        return "Next: if the judge still refuses it, give a faster right solution, so that large cases are compared "
               "too.";
      return "Next: if the judge still refuses it, use --seconds to search for longer.";
    case Verdict::CE: return "Next: mend the first error above, as the later ones often follow from it.";
    case Verdict::TLE:
      return "Next: count the steps that your loops take on this input, and see that each of them can end.";
    case Verdict::MLE: return "Next: add up the sizes of your arrays and queues for this input.";
    case Verdict::OLE: return "Next: look for a print in a loop that does not end.";
    default:
      return result.suspects
                 ? "Next: work this input out on paper, and print your variables to see where they first differ."
                 : "Next: work this input out on paper beside your program, or add --locate to look for the line.";
  }
}

std::string in_one_line(std::string_view input) {
  constexpr std::size_t kLongest = 70;
  return valid_utf8(replaced(std::string(trimmed(input.substr(0, kLongest))), "\n", " / ")) +
         (input.size() > kLongest ? " ..." : "");
}

}  // namespace rulefuzz::report
