#include "tools/check/follow_up.hpp"

#include "tools/check/reading_aids.hpp"
#include "tools/locate/locate.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {

void FollowUp::run(const Plan& plan, report::Result& result) {
  if (plan.shrinks) announce(result);
  if (result.stored_tests && result.stored_tests->failed) prefer_a_fresh_case();
  if (plan.shrinks) failure_.input = problem_.sources().editable(failure_.input);
  try {
    name_and_shrink(plan.shrinks);
  } catch (const Interrupted&) {
    log::debug("interrupted before a diagnosis was made");
    fault_ = nullptr;
  }
  problem_.inputs().confirm(failure_.input);
  const std::optional<Labelled>& label = suspect_.submission.label;
  if (!label || !label->is_right()) problem_.verify_answer(failure_.input, failure_.expected);
  describe(result);
  if (result.message.empty() && (!plan.shrinks || failure_.input.maker() == nullptr)) {
    result.message =
        plan.shrinks
            ? "this input could not be taken apart, so it may not be minimal; describe it with `input` to shrink it"
            : "this is a test of the suite, not reduced; `rulefuzz shrink` makes it smaller";
  }
  try {
    explain(plan, result);
  } catch (const Interrupted&) {
    log::debug("interrupted before the failure was explained");
  }
}

void FollowUp::progress(const std::string& step) const {
  if (search_.progress) search_.progress(suspect_.submission.name + ": " + step);
}

void FollowUp::announce(const report::Result& result) const {
  if (!search_.on_failure) return;
  report::Result first{result.subject, failure_.verdict};
  first.counterexample = {
      .input = failure_.input.text(), .expected = failure_.expected, .actual = failure_.actual.result};
  first.counterexample->is_guessed = problem_.sources().is_guessed(failure_.input);
  search_.on_failure(first);
}

// A jury's tests are often huge, and the same mistake mostly shows on a small fresh case too.
void FollowUp::prefer_a_fresh_case() {
  constexpr std::size_t kLongText = 2000;
  constexpr std::uint64_t kFreshCases = 40;  // Those before the first large one.
  if (failure_.input.text().size() <= kLongText || failure_.verdict == Verdict::TLE) return;
  const auto fresh =
      find_failure(problem_, suspect_.solver, {.seed = search_.seed, .jobs = search_.jobs, .cases = kFreshCases})
          .failure;
  if (fresh && fresh->verdict == failure_.verdict && fresh->input.measure() < failure_.input.measure())
    failure_ = *fresh;
}

void FollowUp::name_and_shrink(bool shrinks) {
  name();
  const bool is_shrunk = shrinks && shrink_as_named();
  if (fault_ != nullptr) {
    diagnoser_.ask_around(*interview_, failure_);
    keep_name_if(interview_->agrees_with(*fault_));
  }
  // A proof must be about the submission itself.
  const bool wants_proof = failure_.minimality == Minimality::proven || search_.prove;
  if (!shrinks || (is_shrunk && fault_ != nullptr && !wants_proof)) return;
  shrink();
  keep_name_if(fault_ != nullptr && !failure_.other_result &&
               behaves_alike(*fault_, failure_.input, failure_.expected, failure_.actual.result).value_or(false));
}

void FollowUp::name() {
  if (problem_.faults().empty() || failure_.verdict != Verdict::WA || failure_.other_result) return;
  progress("diagnosing");
  fault_ = diagnoser_.name(interview_.emplace(problem_, suspect_.solver, failure_, search_.jobs), failure_);
}

// A fault that has earned its name stands in for the submission, which then runs only on what comes of it.
bool FollowUp::shrink_as_named() {
  if (fault_ == nullptr || fault_->shows_in) return false;
  const std::optional<TextFailure> least =
      shrink_as(problem_, *fault_, suspect_.solver, failure_, search_.for_reducing(suspect_.submission.name));
  keep_name_if(least.has_value());
  if (least) failure_ = *least;
  return least.has_value();
}

void FollowUp::keep_name_if(bool holds) {
  if (!holds) fault_ = nullptr;
}

void FollowUp::shrink() {
  constexpr std::size_t kMostValuesOfAHang = 200;
  const bool hangs = failure_.verdict == Verdict::TLE && failure_.input.measure().values <= kMostValuesOfAHang;
  const std::uint64_t runs = failure_.runs;
  failure_ = shrink_failure(problem_, hangs ? impatient_solver_from(suspect_.program) : suspect_.solver, failure_,
                            search_.for_reducing(suspect_.submission.name), problem_.faults());
  failure_.runs += runs;
}

void FollowUp::describe(report::Result& result) const {
  const judge::Language& language = suspect_.program->language();
  result.verdict = failure_.verdict;
  result.message = failure_.actual.detail;
  if (language.adapter().has_source)
    result.message = replaced(result.message, language.source, suspect_.submission.file.filename().string());
  if (failure_.verdict == Verdict::WA)
    result.message =
        problem_.comparison().objection(failure_.input, failure_.expected, failure_.actual.result).value_or("");
  if (result.message.starts_with(kReferenceIsWrong) && result.label != "accepted")
    throw InputError(result.message + "; so nobody is accused" + on_the_input(failure_.input.text()));
  result.usage = failure_.actual.usage;
  result.counterexample = counterexample_of(problem_, failure_);
  if (result.counterexample->is_guessed) {
    result.message =
        "the form of the input was guessed, so this counts only if this input is legal; check it against the "
        "statement" +
        (result.message.empty() ? "" : "\n" + result.message);
  }
}

void FollowUp::explain(const Plan& plan, report::Result& result) {
  report::Counterexample& example = *result.counterexample;
  if (fault_ != nullptr) {
    show_fault(*fault_, failure_.input, result);
  } else if (interview_ && !failure_.other_result) {
    diagnoser_.ask_around(*interview_, failure_);
    result.observations = interview_->observations();
  }
  if (example.play.empty()) example.grids = grids_of(failure_.input);
  if (failure_.verdict == Verdict::WA && problem_.spec.checker.empty())
    example.origin = origin_of_line(problem_, failure_.input, failure_.expected, report::first_wrong_line(example));

  const locating::Patient patient{problem_, suspect_.submission.file, suspect_.options, suspect_.program, failure_};
  try {
    if (plan.locate_seconds) {
      locating::locate(
          patient,
          {*plan.locate_seconds, search_.jobs, search_.seed, [this](const std::string& step) { progress(step); }},
          result);
    } else if (failure_.verdict == Verdict::RE) {
      locating::locate_crash(patient, result);
    }
  } catch (const std::runtime_error& error) {
    result.warnings.push_back(std::string("the line could not be sought: ") + error.what());  // The verdict stands.
  }
}

}  // namespace rulefuzz::jobs
