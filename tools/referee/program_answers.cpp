#include "tools/referee/program_answers.hpp"

#include <cmath>

#include "rulefuzz/engine/workers.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/referee/interactor.hpp"
#include "tools/referee/non_answers.hpp"
#include "tools/report/report.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz {
namespace {

constexpr std::size_t kMostCachedBytes = 8 * kMiB;
constexpr std::size_t kBytesPerEntry = 64;

bool is_too_slow(const Outcome<std::string>& outcome) {
  return outcome.status == Verdict::TLE || outcome.status == Verdict::MLE;
}

Answer answer_in(Outcome<std::string> outcome) {
  if (outcome.status == Verdict::AC) return {AnswerState::known, std::move(outcome.result)};
  return {.state = is_too_slow(outcome) ? AnswerState::beyond_reach : AnswerState::failed,
          .reason = std::string(name_of(outcome.status)) + ", " + outcome.detail};
}

// A reference is given the benefit that a subject gets: it need not read what a person left at the ends of lines.
template <class Run>
Outcome<std::string> on_either_reading(const Input& input, const JuryParts& parts, const Run& run) {
  try {
    Outcome<std::string> outcome = run(input.text());
    if (outcome.status == Verdict::RE && input.may_be_untidy()) outcome = run(tidied(input.text()));
    if (outcome.status != Verdict::AC) return outcome;
    if (std::optional<std::string> why = why_no_answer(outcome.result, input, parts))
      return {Verdict::RE, "", std::move(*why)};
    return outcome;
  } catch (const InteractorFault& fault) {
    // An interactor need not bear an input that nothing but a guess or a loose validator vouches for.
    if (!parts.spec.conventions.works_round_faults && !parts.inputs.sources().is_guessed(input)) throw;
    return {Verdict::RE, "", fault.what()};
  }
}

}  // namespace

ProgramAnswers::ProgramAnswers(const JuryParts& parts, const ProgramFile& first) : parts_(parts) {
  const Specification& spec = parts.spec;
  witnesses_.emplace_back(
      JuryProgram::solution(first, first.file == spec.reference.file ? "reference" : "accepted solution", parts.options,
                            spec.reference_limits()),
      parts);
  judge::Limits limits = spec.limits;
  limits.seconds *= spec.conventions.reference_time_factor;
  for (const ProgramFile& program : spec.accepted()) {
    if (program.file != first.file)
      witnesses_.emplace_back(JuryProgram::solution(program, "accepted solution", parts.options, limits), parts);
  }
}

std::shared_ptr<judge::Tracer> ProgramAnswers::tracer() const {
  const JuryProgram& program = *first().program;
  std::call_once(tracing_, [&] { tracer_ = judge::Tracer::of(program.file, program.options, program.limits); });
  return tracer_;
}

bool ProgramAnswers::builds_here(const Witness& witness) const {
  if (&witness == &first()) return true;
  std::call_once(witness.trying, [&] {
    try {
      witness.program->built(parts_.inputs.first_case().text());
      witness.builds_here = true;
    } catch (const std::runtime_error& error) {
      if (!parts_.spec.conventions.works_round_faults) throw;
      log::debug("no witness: {}", error.what());
    }
  });
  return witness.builds_here;
}

// The samples show that, unless it may be partial. Then the last secret tests do, which are of the widest group.
bool ProgramAnswers::solves_it_all(const Witness& witness) const {
  const auto passes = [&](const Input& input, const std::optional<std::string>& answer) {
    const Outcome<std::string> run = witness.program->built().run_cold(input.text());
    return run.status == Verdict::AC &&
           (!answer || parts_.comparator.compare_with_stored(input, *answer, run.result).result != Comparison::wrong);
  };
  const auto passes_the_last_tests = [&] {
    constexpr std::size_t kLastTests = 4;
    const StoredTests& tests = parts_.inputs.tests;
    for (std::size_t index = tests.all.size() - std::min(kLastTests, tests.all.size()); index < tests.all.size();
         ++index) {
      const Input test({.text = parts_.inputs.as_programs_get(tests.bytes(index)), .is_given = true});
      if (!passes(test, tests.answer(index))) return false;
    }
    return !tests.all.empty() && !tests.all.back().is_sample;
  };
  std::call_once(witness.sampling, [&] {
    witness.solves_it_all =
        std::ranges::all_of(parts_.inputs.samples(),
                            [&](const Sample& sample) { return passes(sample.input, sample.answer); }) &&
        (!parts_.spec.conventions.accepted_may_be_partial || passes_the_last_tests());
  });
  return witness.solves_it_all;
}

// An accepted solution that is slow on so little has met an illegal input, and not the end of its reach.
bool ProgramAnswers::must_be_quick_on(const Input& input) const {
  const Conventions& conventions = parts_.spec.conventions;
  if (!conventions.reference_is_fast || conventions.accepted_may_be_partial || input.is_given()) return false;
  return InputSize::of(input).is_small();
}

bool ProgramAnswers::is_within_reach(const Input& input) const {
  std::unique_lock lock(mutex_);
  const Reach reach = reach_;
  lock.unlock();
  return (!reach.most_values && !reach.most_magnitude) || reach.covers(InputSize::of(input));
}

// On cases that are the same in every run, so that the reach depends neither on the seed nor on the workers.
void ProgramAnswers::calibrate() const {
  constexpr std::uint64_t kFromTheStream = 128;
  const Sources& sources = parts_.inputs.sources();
  std::vector<Input> ladder;
  for (std::uint64_t index = 0; index < kFromTheStream; ++index) ladder.push_back(sources.domain.case_at(1, index));
  std::ranges::move(sources.at_growing_sizes(), std::back_inserter(ladder));
  std::erase_if(ladder, [this](const Input& input) { return !input || must_be_quick_on(input); });
  std::vector<InputSize> sizes;
  std::ranges::transform(ladder, std::back_inserter(sizes), InputSize::of);
  const Reach reach = calibrated(
      sizes, [&](std::size_t index) { return is_too_slow(first().program->built().run(ladder[index].text())); });
  const std::lock_guard lock(mutex_);
  reach_ = reach;
}

Outcome<std::string> ProgramAnswers::run_first(const Input& input) const {
  judge::Program& program = first().program->built(input.text());
  return on_either_reading(input, parts_, [&](const std::string& text) {
    constexpr double kPatienceAfterAHang = 0.5;  // Seconds. Any runtime starts within that.
    const judge::Limits& limits = program.limits();
    if (has_hung_ && must_be_quick_on(input))
      return judge::outcome_of(
          program.run_quickly({.input = text, .seconds = std::min(kPatienceAfterAHang, limits.seconds)}), limits);
    const Outcome<std::string> warm = program.run(text);
    return warm.provisional && warm.status == Verdict::RE ? program.confirm(text, warm) : warm;
  });
}

// A brute force gives way to the accepted solutions, which are fast. So does one that may solve only a subtask.
Answer ProgramAnswers::with_help(const Input& input, Answer answer) const {
  const Conventions& conventions = parts_.spec.conventions;
  const bool is_too_slow_a_brute_force = answer.state == AnswerState::beyond_reach && !conventions.reference_is_fast;
  if (answer.is_known() || (!is_too_slow_a_brute_force && !conventions.accepted_may_be_partial)) return answer;
  for (const Witness& witness : witnesses_) {
    if (&witness == &first() || !builds_here(witness)) continue;
    Outcome<std::string> outcome = witness.program->built().run(input.text());
    if (outcome.status == Verdict::AC) return answer_in(std::move(outcome));
  }
  return answer;
}

Answer ProgramAnswers::answer_at_any_size(const Input& input) const {
  return with_help(input, answer_in(run_first(input)));
}

Answer ProgramAnswers::answer_of_first(const Input& input) const {
  Answer beyond{.state = AnswerState::beyond_reach, .reason = "the reference is too slow"};
  if (!is_within_reach(input)) return beyond;
  Outcome<std::string> outcome = run_first(input);
  if (outcome.status == Verdict::AC) return {AnswerState::known, std::move(outcome.result)};
  if (is_too_slow(outcome) && must_be_quick_on(input)) {
    has_hung_ = true;
  } else if (is_too_slow(outcome)) {
    std::call_once(calibrating_, [this] { calibrate(); });
    if (!InputSize::of(input).is_tiny() || !is_within_reach(input)) return beyond;
  }
  const std::string fails = "the " + first().program->role + " fails";
  parts_.faults.note({failing_topic(), fails + " on some inputs, which were passed over: " + outcome.detail, input});
  return {.reason = fails + ": " + outcome.detail};
}

Answer ProgramAnswers::answer(const Input& input) const {
  const auto known = [](std::string text) {
    return Answer{.state = AnswerState::known, .text = std::move(text), .has_unasked_witnesses = true};
  };
  const std::uint64_t identity = input.identity();
  if (const std::lock_guard lock(mutex_); answers_.contains(identity)) {
    ++answer_count_;  // Failures count each time too.
    return known(answers_.at(identity));
  }
  Answer answer = with_help(input, answer_of_first(input));
  const std::lock_guard lock(mutex_);
  failure_count_ += answer.state == AnswerState::failed ? 1 : 0;
  if (!answer.is_known()) return answer;
  ++answer_count_;
  if (answers_bytes_ + answer.text.size() < kMostCachedBytes && answers_.emplace(identity, answer.text).second)
    answers_bytes_ += kBytesPerEntry + answer.text.size();
  return known(std::move(answer.text));
}

Answer ProgramAnswers::plain_answer(const Input& input) const {
  if (const std::lock_guard lock(mutex_); witnesses_.size() == 1) {
    // Confirming was this very run.
    const auto confirmed = confirmed_.find({input.identity(), {}});
    if (confirmed != confirmed_.end() && confirmed->second.is_known()) return confirmed->second;
  }
  judge::Program& program = first().program->built(input.text());
  return answer_in(on_either_reading(input, parts_, [&](const std::string& text) { return program.run_cold(text); }));
}

std::vector<Ballot> ProgramAnswers::ballots_on(const Input& input) const {
  std::vector<Ballot> ballots(witnesses_.size());
  parallel_for(usable_cores(), ballots.size(), [&](std::size_t i) {
    const Witness& witness = witnesses_[i];
    Ballot& ballot = ballots[i];
    ballot = {witness.program->file, witness.program->file == parts_.spec.reference.file, {Verdict::SKIP}};
    if (i == 0 ? !is_within_reach(input) : !builds_here(witness)) return;
    judge::Program& program = witness.program->built(input.text());
    ballot.outcome = on_either_reading(input, parts_, [&](const std::string& text) { return program.run_cold(text); });
    // That a brute force is slow, or that a module is not installed, says nothing of the input.
    if (i == 0 ? is_too_slow(ballot.outcome) : !program.excuse_for(ballot.outcome.detail).empty())
      ballot.outcome.status = Verdict::SKIP;
    ballot.solves_it_all = [this, &witness] { return solves_it_all(witness); };
    ballot.objection = [&witness, &input, output = ballot.outcome.result]() -> std::optional<std::string> {
      if (witness.appetite.reads_past_the_end_of(input)) return "reads past the end of a guessed input";
      return witness.other_builds.objection_to(input, output);
    };
  });
  throw_if_interrupted();
  return ballots;
}

// This machine may be slower than the judge's.
double ProgramAnswers::slack_on(const Input& input) const {
  const Conventions& conventions = parts_.spec.conventions;
  if (!conventions.reference_is_fast || !conventions.limit_is_the_judges) return 1;
  judge::Program& program = first().program->built(input.text());
  const double limit = judge::with_bonuses(parts_.spec.limits, program.language()).seconds;
  return std::max(1.0, std::ceil(2 * program.run_cold(input.text()).usage.cpu_seconds / limit));
}

Answer ProgramAnswers::confirm(const Input& input, const fs::path& audited) const {
  const std::pair key(input.identity(), audited);
  if (const std::lock_guard lock(mutex_); confirmed_.contains(key)) return confirmed_.at(key);
  const std::vector<Ballot> ballots = ballots_on(input);
  Vote vote = vote_on(input, ballots, parts_.comparator, audited);
  for (ProblemFault& fault : vote.faults) {
    fault.forbids_a_pass = fault.forbids_a_pass && !parts_.spec.conventions.works_round_faults;
    parts_.faults.note(std::move(fault));
  }
  const std::lock_guard lock(mutex_);
  // Where the first was outvoted, those who agree with it must not pass.
  if (vote.answer.is_known() && vote.answer.doubt == Doubt::none && answers_.contains(key.first))
    answers_[key.first] = vote.answer.text;
  confirmed_bytes_ += kBytesPerEntry + vote.answer.text.size() * (1 + vote.answer.also_right.size());
  if (confirmed_bytes_ > kMostCachedBytes) {
    confirmed_.clear();
    confirmed_bytes_ = 0;
  }
  return confirmed_[key] = std::move(vote.answer);
}

void ProgramAnswers::cross_check(const Input& input) const {
  if (witnesses_.size() == 1) return;
  const Answer first_answer = answer(input);
  for (std::size_t i = 1; first_answer.is_known() && i < witnesses_.size(); ++i) {
    if (!builds_here(witnesses_[i])) continue;
    const Outcome<std::string> other = witnesses_[i].program->built().run(input.text());
    if (other.status == Verdict::AC && !parts_.comparator.agree(input, first_answer.text, other.result))
      return static_cast<void>(confirm(input, {}));
  }
}

// A guess may well be illegal more often than not, and the rest of its cases still serve.
void ProgramAnswers::require_sound() const {
  std::unique_lock lock(mutex_);
  const std::uint64_t answered = answer_count_;
  if (failure_count_ <= answered) return;
  lock.unlock();
  for (const ProblemFault& fault : parts_.faults.all()) {
    const bool is_guessed = blames_the_input(fault.input);
    if (fault.topic != failing_topic() || (is_guessed && answered >= report::Basis::kThinBelow)) continue;
    const std::string blame =
        is_guessed ? "\nThat input may be illegal, as " + joined(parts_.inputs.sources().remarks(), "\n") : "";
    first().program->fail("fails on most inputs, so nothing can be judged" +
                          std::string(trimmed(fault.text().substr(fault.what.find(':')))) + blame);
  }
}

std::vector<std::string> ProgramAnswers::remarks() const {
  const std::lock_guard lock(mutex_);
  const bool has_help = witnesses_.size() > 1 && !parts_.spec.conventions.reference_is_fast;
  const std::string slow = fmt::format(
      "the reference passes its limit of {:g} s or its memory on large cases, so {} ", first().program->limits.seconds,
      has_help ? "an accepted solution answers those that are not" : "answers are compared only");
  std::vector<std::string> remarks;
  if (reach_.most_values) remarks.push_back(slow + fmt::format("at or below {} values", *reach_.most_values));
  if (reach_.most_magnitude)
    remarks.push_back(slow + fmt::format("at or below a sum of magnitudes of {}", *reach_.most_magnitude));
  return remarks;
}

}  // namespace rulefuzz
