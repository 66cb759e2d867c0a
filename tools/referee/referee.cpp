#include "tools/referee/referee.hpp"

#include "rulefuzz/engine/workers.hpp"
#include "tools/referee/reach.hpp"

namespace rulefuzz {
namespace {

Compared compared_with(const Answer& answer, const Input& input, const std::string& output, const Jury& jury) {
  const Comparator& comparator = jury.comparator;
  if (!answer.is_known())
    return jury.has_right_solution() ? comparator.compare_without_answer(input, output)
                                     : comparator.ask_the_checker_alone(input, output);
  return answer.is_stored ? comparator.compare_with_stored(input, answer.text, output)
                          : comparator.compare(input, answer.text, output);
}

}  // namespace

Referee::Referee(const Jury& jury, std::shared_ptr<Conductor> subject, const std::optional<Labelled>& label)
    : jury_(&jury),
      subject_(std::move(subject)),
      audited_(label && !label->is_wrong() ? label->program.file : ""),
      is_known_wrong_(label && label->is_wrong()) {}

Referee Referee::against(std::string answer) const {
  Referee copy = *this;
  copy.given_ =
      std::make_shared<const Answer>(Answer{.state = AnswerState::known, .text = std::move(answer), .is_stored = true});
  return copy;
}

Referee Referee::expecting(std::string answer) const {
  Referee copy = *this;
  copy.given_ = std::make_shared<const Answer>(
      Answer{.state = AnswerState::known, .text = std::move(answer), .has_unasked_witnesses = true});
  return copy;
}

Referee Referee::at(Pace pace) const {
  Referee copy = *this;
  copy.pace_ = pace;
  return copy;
}

Referee Referee::under(const Jury& group) const {
  Referee copy = *this;
  copy.jury_ = &group;
  return copy;
}

Referee Referee::hearing(std::shared_ptr<WiderBuild> wider) const {
  Referee copy = *this;
  copy.wider_ = std::move(wider);
  return copy;
}

bool Referee::may_ask_the_wider_build(const Input& input, const Answer& answer) const {
  return wider_ && seen_before_a_run(input, answer).counts_beyond_reach;
}

Answer Referee::cheap_answer(const Input& input) const { return given_ ? *given_ : answers().answer(input); }

// Where a jury's own solution is too slow, or a guessed input is tiny or of a guessed size, the input is more likely
// wrong than the subject.
Seen Referee::seen_before_a_run(const Input& input, const Answer& answer) const {
  const auto speaks_against_it = [&] {
    const Sources& sources = jury_->inputs.sources();
    return jury_->spec.conventions.reference_is_fast ||
           (sources.is_guessed(input) && (!sources.has_stated_bounds() || InputSize::of(input).is_tiny()));
  };
  return {.answer = answer.state,
          .counts_beyond_reach =
              answer.state == AnswerState::beyond_reach && (!jury_->has_right_solution() || !speaks_against_it())};
}

TextRuling Referee::ruling_on(const Input& input, const Answer& answer, Seen seen, Outcome<std::string> run) const {
  const Comparator& comparator = jury_->comparator;
  Compared compared{.reason = answer.reason};
  if (is_worth_a_run(seen) && run.status == Verdict::AC) {
    compared = compared_with(answer, input, run.result, *jury_);
    // Within a tolerance, an output may be near one right solution's and not near another's.
    const auto agrees = [&](const std::string& other) { return comparator.agree(input, other, run.result); };
    if (compared.result == Comparison::wrong && std::ranges::any_of(answer.also_right, agrees))
      compared = {Comparison::right};
    if (!answer.is_known() && compared.result == Comparison::not_made) compared.reason = answer.reason;
  }
  if (run.status == Verdict::WA) compared.reason.clear();
  if (compared.result == Comparison::checker_at_fault) {
    jury_->faults.note({.topic = "checker at fault",
                        .what = "some inputs were passed over, as " + compared.reason,
                        .input = input,
                        .forbids_a_pass = !jury_->spec.conventions.works_round_faults});
  }
  seen.run = run.status;
  // A package's limit holds for every answer. Ours is only a default, which no answer to a small input comes near.
  seen.answer_may_be_long = run.status == Verdict::OLE && !answer.is_known() && jury_->spec.origin.format.empty() &&
                            !InputSize::of(input).is_small();
  seen.output = compared.result;
  seen.accepted_fail_alike = answer.usual_failures.contains(run.status);
  TextRuling ruling{rule(seen), answer.is_known() ? std::optional(answer.text) : std::nullopt, std::move(run)};
  ruling.reason = seen.accepted_fail_alike ? "the accepted solutions fail on it too" : std::move(compared.reason);
  ruling.has_unasked_witnesses = answer.has_unasked_witnesses;
  return ruling;
}

TextRuling Referee::weigh(const Input& input, const Answer& answer, Outcome<std::string> run) const {
  return ruling_on(input, answer, seen_before_a_run(input, answer), std::move(run));
}

void Referee::note_if_compared(const Input& input, const TextRuling& ruling) const {
  if (wider_ && ruling.passes() && ruling.expected) wider_->note_compared(input, *ruling.expected);
}

TextRuling Referee::try_case(const Input& input) {
  const Answer answer = cheap_answer(input);
  const Seen seen = seen_before_a_run(input, answer);
  TextRuling ruling = ruling_on(
      input, answer, seen, is_worth_a_run(seen) ? subject_->run(input, pace_) : Outcome<std::string>{Verdict::SKIP});
  note_if_compared(input, ruling);
  if (!ruling.has_run_through() || !may_ask_the_wider_build(input, answer)) return ruling;
  // That the two builds agree is no pass.
  std::optional<std::string> other = wider_->output_on(input);
  if (!other || *other == ruling.actual.result) return ruling;
  TextRuling suspected = weigh(input, {.state = AnswerState::known, .text = std::move(*other)}, ruling.actual);
  suspected.has_unasked_witnesses = true;
  return suspected.fails() ? suspected : ruling;
}

TextRuling Referee::confirm(const Input& input, TextRuling suspected) {
  // An impatient run was meant to end early, so it is no sign that warm runs differ from cold ones.
  Outcome<std::string> first = suspected.actual;
  first.provisional = first.provisional && pace_ != Pace::impatient;
  const Answer answer =
      suspected.expected && !given_ ? Answer{AnswerState::known, *suspected.expected} : cheap_answer(input);
  TextRuling again = weigh(input, answer, subject_->confirm(input, first));
  TextRuling ruling = after_a_second_run(std::move(suspected), std::move(again));
  if (!ruling.fails()) return ruling;
  try {
    return with_all_heard(input, ruling);
  } catch (const Interrupted&) {
    // The run stands, and must not be lost.
    return ruling_on(input, answer, {.answer = answer.state, .doubt = Doubt::confirming_cut_short},
                     std::move(ruling.actual));
  }
}

// A stored answer is what the judge goes by.
Answer Referee::confirmed_answer(const Input& input) const {
  if (given_ && given_->is_stored) return *given_;
  if (std::optional<std::string> stored = jury_->inputs.answer_of_sample(input))
    return {.state = AnswerState::known, .text = std::move(*stored), .is_stored = true};
  Answer answer = answers().confirm(input, audited_);
  return given_ && answer.state == AnswerState::beyond_reach ? Answer{AnswerState::known, given_->text} : answer;
}

// In an audit, it is the jury's own solution that is shown to fail.
std::optional<std::string> Referee::objection_to_stored(const Input& input, const Answer& answer) const {
  if (!answer.is_stored || !audited_.empty() || is_known_wrong_ || !jury_->spec.conventions.reference_is_fast ||
      !jury_->has_right_solution())
    return std::nullopt;
  const auto is_rejected = [&](const Answer& right) {
    return right.is_known() && compared_with(answer, input, right.text, *jury_).result == Comparison::wrong;
  };
  if (!is_rejected(answers().plain_answer(input)) || !is_rejected(answers().confirm(input, {}))) return std::nullopt;
  return "the accepted solutions do not give its stored answer either";
}

// Right solutions part ways on what the statement forbids, and a validator or a guess lets through. But on a long input
// that a validator takes, a crash may be the stack's, and there a subject's own answer is no excuse for it.
std::optional<std::string> Referee::dissent_on(const Input& input, const Answer& answer) const {
  constexpr std::size_t kShortInput = 2000;
  if (given_ || answer.dissents.empty() || !jury_->spec.conventions.validator_may_be_loose) return std::nullopt;
  const bool is_guessed = jury_->inputs.sources().is_guessed(input);
  if (!is_guessed && input.text().size() > kShortInput) return std::nullopt;
  for (const auto& [file, crashes, name] : answer.dissents) {
    if (std::error_code missing; crashes || is_guessed || !fs::equivalent(file, subject_->source(), missing))
      return name + (crashes ? " crashes on it" : " answers it otherwise") + ", so it may be illegal";
  }
  return std::nullopt;
}

// With no right solution to fail alike, nothing shows that such an input is legal. A broken promise does not make a
// program slow, but it may make it loop for ever, and a small input tells the two apart.
bool Referee::may_rely_on_a_promise(const Input& input, Verdict failure) const {
  if (jury_->has_right_solution() || !jury_->inputs.sources().may_break_a_promise(input)) return false;
  if (failure == Verdict::TLE && InputSize::of(input).is_small()) *has_hung_ = true;
  return failure != Verdict::TLE || *has_hung_;
}

TextRuling Referee::with_all_heard(const Input& input, TextRuling suspected) const {
  std::optional<std::string> objection = jury_->inputs.objection_to(input.text());
  if (!objection) objection = subject_->objection_to(input);
  if (objection) {
    TextRuling ruling = ruling_on(input, {.reason = *objection}, {.is_legal = false}, std::move(suspected.actual));
    if (!input.is_given())
      jury_->faults.note({"illegal case", "a case that was made does not hold up, as " + *objection, input});
    return ruling;
  }
  Answer answer = confirmed_answer(input);
  if (const std::optional<std::string> why = dissent_on(input, answer)) {
    jury_->faults.note({"dissenting witness", "a case was passed over, as " + *why, input});
    return ruling_on(input, {.reason = *why}, {.is_legal = false}, std::move(suspected.actual));
  }
  std::optional<WiderBuild::Testimony> testimony;
  if (suspected.verdict == Verdict::WA && may_ask_the_wider_build(input, answer))
    testimony = wider_->testimony_on(input);
  if (testimony) answer = {AnswerState::known, testimony->answer};
  Seen seen = seen_before_a_run(input, answer);
  seen.doubt = jury_->inputs.doubt_about(input);
  if (seen.doubt == Doubt::unusual_input && is_known_wrong_) seen.doubt = Doubt::none;
  if (seen.doubt == Doubt::guessed_input && may_rely_on_a_promise(input, suspected.verdict))
    seen.doubt = Doubt::unread_promise;
  if (seen.doubt == Doubt::none) seen.doubt = answer.doubt;
  const auto ruling_for = [&](Outcome<std::string> run) { return ruling_on(input, answer, seen, std::move(run)); };

  if (suspected.verdict == Verdict::TLE && subject_->allow_slack(answers().slack_on(input)))
    suspected.actual = subject_->confirm(input, suspected.actual);
  TextRuling ruling = ruling_for(std::move(suspected.actual));
  ruling.other_result = std::move(suspected.other_result);
  if (testimony) {
    ruling.witness = kWiderIntegers;
    ruling.reason = std::move(testimony->overflow);
    return ruling.fails() ? ruling : weigh(input, confirmed_answer(input), std::move(ruling.actual));
  }
  if (ruling.verdict == Verdict::WA) {
    if (const std::optional<std::string> why = objection_to_stored(input, answer))
      return ruling_on(input, {.reason = *why}, {.answer = AnswerState::failed}, std::move(ruling.actual));
  }
  if (input.may_be_untidy() && (ruling.verdict == Verdict::WA || ruling.verdict == Verdict::RE)) {
    if (TextRuling tidy = ruling_for(subject_->run(Input({tidied(input.text())}), Pace::cold)); tidy.passes())
      return tidy;
  }
  if (std::optional<Outcome<std::string>> run = subject_->run_another_way(input, ruling.verdict)) {
    // One that ends in time is judged by its output.
    if (TextRuling other = ruling_for(std::move(*run)); other.passes() || ruling.verdict == Verdict::TLE) {
      subject_->keep_the_other_way();
      return other;
    }
  }
  return ruling;
}

}  // namespace rulefuzz
