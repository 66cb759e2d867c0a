#include "tools/check/follow_up.hpp"

#include "tools/check/reading_aids.hpp"
#include "tools/check/surely_legal.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/locate/locate.hpp"
#include "tools/report/advice.hpp"
#include "tools/report/contrast.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {

void FollowUp::run(const Plan& plan, report::Result& result) {
  if (plan.shrinks) announce(result);
  try {
    if (result.stored_tests && result.stored_tests->failed) prefer_a_fresh_case();
    const TextFailure first = failure_;
    if (plan.shrinks) take_apart();
    name_and_shrink(plan.shrinks);
    if (failure_.doubt == Doubt::guessed_input || failure_.doubt == Doubt::unusual_input) prefer_a_legal_case(first);
  } catch (const Interrupted&) {
    log::debug("interrupted before a diagnosis was made");
    fault_ = nullptr;
  }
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
  if (search_.progress) search_.progress(subject_.submission.name + ": " + step);
}

void FollowUp::announce(const report::Result& result) const {
  if (!search_.on_failure) return;
  report::Result first{result.subject, failure_.verdict};
  first.counterexample = {
      .input = failure_.input.text(), .expected = failure_.expected, .actual = failure_.actual.result};
  first.counterexample->doubt = failure_.doubt;
  first.counterexample->has_expected = failure_.has_expected && failure_.actual.status == Verdict::AC;
  search_.on_failure(first);
}

// A jury's tests are often huge, and the same mistake mostly shows on a small fresh case too.
void FollowUp::prefer_a_fresh_case() {
  constexpr std::size_t kLongText = 2000;
  constexpr std::uint64_t kFreshCases = 40;  // Those before the first large one.
  if (failure_.input.text().size() <= kLongText || failure_.verdict == Verdict::TLE) return;
  const auto fresh =
      campaign(jury_.domain(), subject_.referee, {.seed = search_.seed, .jobs = search_.jobs, .cases = kFreshCases})
          .failure;
  if (fresh && fresh->doubt == Doubt::none && fresh->verdict == failure_.verdict &&
      fresh->input.measure() < failure_.input.measure())
    failure_ = *fresh;
}

// A guess may write the text otherwise, as with other spaces, and then it must fail anew.
void FollowUp::take_apart() {
  const Input editable = jury_.inputs.sources().editable(failure_.input);
  if (editable.text() == failure_.input.text()) {
    failure_.input = editable;
  } else if (auto again = Referee(subject_.referee).examine(editable); again && again->verdict == failure_.verdict) {
    failure_ = std::move(*again);
  }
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
  if (jury_.known_faults().empty() || failure_.verdict != Verdict::WA || failure_.other_result ||
      !failure_.has_expected || failure_.actual.status != Verdict::AC)
    return;
  progress("diagnosing");
  fault_ = diagnoser_.name(interview_.emplace(subject_.referee, failure_, search_.jobs), failure_);
}

// A fault that has earned its name stands in for the submission, which then runs only on what comes of it.
bool FollowUp::shrink_as_named() {
  if (fault_ == nullptr || fault_->shows_in) return false;
  const std::optional<TextFailure> least =
      shrink_as(*fault_, subject_.referee, failure_, search_.for_reducing(subject_.submission.name));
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
  failure_ = shrink_failure(subject_.referee.at(hangs ? Pace::impatient : Pace::warm), failure_,
                            search_.for_reducing(subject_.submission.name), jury_.known_faults());
  failure_.runs += runs;
}

// A guess must not accuse, so the failure is sought again among the inputs that surely are legal.
void FollowUp::prefer_a_legal_case(const TextFailure& first) {
  constexpr std::size_t kValuesToTraceByHand = 20;
  progress("looking for a failing input that is surely legal");
  std::optional<TextFailure> legal = surely_legal_failure(subject_.referee, first, search_);
  if (!legal) return;
  // Only a guess can cut down a stored test, or the output of a generator that cannot be steered.
  const std::size_t most_values = std::max(kValuesToTraceByHand, 2 * failure_.input.measure().values);
  if (legal->verdict == failure_.verdict && legal->has_expected && legal->input.measure().values > most_values) {
    legal_ = std::move(legal);
  } else {
    failure_ = std::move(*legal);
  }
}

void FollowUp::describe(report::Result& result) const {
  result.verdict = failure_.verdict;
  result.usage = failure_.actual.usage;
  report::Counterexample& example = result.counterexample.emplace(counterexample_of(jury_, failure_));
  if (legal_) example.legal = {legal_->input.text(), legal_->expected};
  std::vector<std::string> lines{report::words_on(example), subject_.built->with_own_name(failure_.actual.detail)};
  if (failure_.verdict == Verdict::WA) lines.push_back(failure_.reason);
  if (failure_.actual.status == Verdict::AC && failure_.has_expected)
    lines.push_back(jury_.comparator.hint(failure_.expected, failure_.actual.result));
  std::erase(lines, "");
  result.message = joined(lines, "\n");
}

// A plain run draws a seed of its own, and may well pass.
void FollowUp::note_the_hash_seed(report::Result& result) const {
  const std::shared_ptr<judge::Program> program = subject_.built->program();
  const std::string& text = failure_.input.text();
  for (std::size_t seed = 0; seed < program->built().recipe.hash_seeds; ++seed) {
    if (seed == program->hash_seed_for(text) || failure_.verdict == Verdict::TLE || failure_.other_result ||
        failure_.actual.status == Verdict::WA)
      continue;
    const judge::RunRecord record = program->run_quickly({.input = text, .hash_seed = seed});
    if (record.output == failure_.actual.result && record.has_succeeded() == (failure_.verdict == Verdict::WA))
      continue;
    return result.warnings.push_back(
        fmt::format("its output depends on the hash seed, as the order of a set does; PYTHONHASHSEED={} gives this one",
                    program->hash_seed_for(text)));
  }
}

// One that plays by chance may pass when it is run again, and that dialogue would show nothing.
std::vector<report::Turn> FollowUp::transcript() const {
  constexpr int kMostRuns = 5;
  const std::shared_ptr<judge::Program> program = subject_.built->program();
  std::vector<report::Turn> turns;
  for (int runs = 0; runs < kMostRuns; ++runs) {
    const judge::RunRecord record = program->run_once({failure_.input.text()});
    if (judge::outcome_of(record, program->limits()).status != failure_.actual.status) continue;
    for (const judge::Turn& turn : record.transcript)
      turns.push_back({turn.is_the_judges ? "judge" : "solution", turn.text});
    break;
  }
  return turns;
}

void FollowUp::explain(const Plan& plan, report::Result& result) {
  report::Counterexample& example = *result.counterexample;
  if (fault_ != nullptr) {
    show_fault(*fault_, failure_.input, result);
  } else if (interview_ && !failure_.other_result) {
    diagnoser_.ask_around(*interview_, failure_);
    result.observations = interview_->observations();
  }
  if (jury_.interactor() != nullptr) example.transcript = transcript();
  if (example.play.empty()) example.grids = grids_of(failure_.input);
  if (failure_.verdict == Verdict::WA && jury_.spec.checker.empty() && jury_.interactor() == nullptr)
    example.origin = origin_of_line(jury_, failure_.input, failure_.expected, report::first_wrong_line(example));

  const locating::Failing failing{subject_.referee, *subject_.built, failure_};
  try {
    note_the_hash_seed(result);
    if (plan.locate_seconds) {
      locating::locate(
          failing,
          {*plan.locate_seconds, search_.jobs, search_.seed, [this](const std::string& step) { progress(step); }},
          result);
    } else if (failure_.verdict == Verdict::RE) {
      locating::locate_crash(failing, result);
    }
  } catch (const std::runtime_error& error) {
    result.warnings.push_back(std::string("the line could not be sought: ") + error.what());  // The verdict stands.
  }
}

}  // namespace rulefuzz::jobs
