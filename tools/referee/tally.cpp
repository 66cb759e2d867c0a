#include "tools/referee/tally.hpp"

namespace rulefuzz {
namespace {

std::string warning_of(Doubt doubt) {
  return doubt == Doubt::unlikely_repeat ? "it fails where a value is repeated, which the generator by itself would "
                                           "all but never do; that is a fault if the statement allows a repeat"
                                         : "it goes wrong on a guessed input that may break a promise of the "
                                           "statement; that is a fault if the statement allows it";
}

}  // namespace

void conclude(const report::Basis& basis, const std::optional<std::string>& why_no_pass, report::Result& result) {
  const bool passes = (basis.compared > 0 || basis.only_samples) && !why_no_pass;
  result.verdict = passes ? Verdict::AC : Verdict::SKIP;
  result.message = passes ? "" : why_no_pass.value_or("no answer was compared");
  result.basis = basis;
}

void Tally::add(const Input& input, const TextRuling& ruling, const AnswerSource* source) {
  ++cases_;
  if (ruling.fails()) return;
  if (decides_nothing(ruling.doubt)) {
    std::string& shortest = excused_[ruling.doubt];
    if (shortest.empty() || input.text().size() < shortest.size()) shortest = input.text();
  }
  const bool may_be_illegal = !ruling.expected && source != nullptr && source->blames_the_input(input);
  at_fault_ += ruling.decision == Decision::problem_at_fault && !may_be_illegal ? 1 : 0;
  if (!ruling.passes() && (why_undecided_.empty() || input.text().size() < undecided_bytes_)) {
    why_undecided_ = ruling.reason + on_the_input(input.text());
    undecided_bytes_ = input.text().size();
  }
  if (ruling.actual.status != Verdict::AC || ruling.decision == Decision::problem_at_fault) return;
  const std::uint64_t values = input.measure().values;
  largest_run_ = std::max(largest_run_, values);
  time(input, ruling.actual);
  only_samples_ = only_samples_ || (source != nullptr && source->answers_only_samples());
  if (!ruling.passes()) return;
  ++compared_;
  against_.insert(source != nullptr ? source->name() : "stored answers");
  largest_compared_ = std::max(largest_compared_, values);
  const bool may_be_silent_by_mistake = source != nullptr && source->is_a_program() && !source->is_a_dialogue();
  has_telling_answer_ = has_telling_answer_ || !may_be_silent_by_mistake || !trimmed(ruling.actual.result).empty();
}

void Tally::time(const Input& input, const Outcome<std::string>& run) {
  if (run.provisional || (slowest_ && run.usage.cpu_seconds <= slowest_->cpu_seconds)) return;
  slowest_ = run.usage;
  slowest_values_ = input.measure().values;
}

std::optional<std::string> Tally::why_no_pass() const {
  if (cases_ == 0) return "no case was tried";
  if (only_samples_ && 2 * at_fault_ < cases_) return std::nullopt;
  if (compared_ == 0) return "no answer was compared, as " + why_undecided_;
  if (at_fault_ > compared_) return "most cases could not be judged, as " + why_undecided_;
  if (!has_telling_answer_)
    return "neither it nor the reference printed anything, so nothing was shown to agree; does each call its main "
           "function?";
  return std::nullopt;
}

void Tally::conclude(report::Result& result) const {
  rulefuzz::conclude({.compared = compared_,
                      .against = joined({against_.begin(), against_.end()}, ", "),
                      .undecided = cases_ - compared_,
                      .ended_by = ended_by_,
                      .only_samples = only_samples_},
                     why_no_pass(), result);
  for (const auto& [doubt, input] : excused_) result.warnings.push_back(warning_of(doubt) + on_the_input(input));
  result.largest_compared = largest_compared_;
  if (largest_run_ > largest_compared_) result.largest_run = largest_run_;
  result.usage = slowest_;
  if (slowest_) result.slowest_values = slowest_values_;
}

void bar_from_passing(const FaultLog& faults, std::vector<report::Result>& results) {
  const std::optional<std::string> bar = faults.bar_to_a_pass();
  for (report::Result& result : results) {
    if (!bar || result.verdict != Verdict::AC) continue;
    result.verdict = Verdict::SKIP;
    result.as_labelled = false;
    result.message = "nobody can pass while the problem is at fault: " + *bar;
  }
}

}  // namespace rulefuzz
