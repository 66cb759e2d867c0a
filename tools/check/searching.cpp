#include "tools/check/searching.hpp"

#include "tools/check/large_cases.hpp"
#include "tools/search/program_search.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::uint64_t kCoreCases = 64;
// About what two idle cores do in ten seconds. The deadline leaves a busy machine as much again.
constexpr Work kDefaultWork = 28'000'000;
constexpr double kDefaultSeconds = 20;

// A few of the largest cases that a subject ran through. The order in which they come changes nothing.
class LargestCases {
 public:
  void add(const Input& input, std::uint64_t ordinal) {
    constexpr std::size_t kLeastBytes = 2000;
    constexpr std::size_t kMostCases = 4;
    if (input.text().size() < kLeastBytes) return;
    cases_.emplace(std::pair(input.text().size(), ordinal), input);
    if (cases_.size() > kMostCases) cases_.erase(cases_.begin());
  }
  void append_to(std::vector<Input>& inputs) const {
    for (const auto& entry : cases_) inputs.push_back(entry.second);
  }

 private:
  std::map<std::pair<std::size_t, std::uint64_t>, Input> cases_;
};

void explain_time_out(const UnderTest& subject, const Searched& searched, const TextFailure& failure,
                      report::Result& result) {
  if (searched.finding.strategy == "collisions") {
    result.observations.push_back(
        {"the numbers of this input were chosen to collide in a hash table; a sorted "
         "container or a randomized hash does not suffer from that"});
  } else if (const auto growth =
                 growth_of(subject.referee.jury(), *subject.built->program(), failure.input, searched.failing_shape)) {
    result.observations.push_back(*growth);
  }
}

// On cases from all over the corpus, and on the largest.
void try_the_sanitizers(const UnderTest& subject, const std::vector<Input>& corpus, const LargestCases& largest,
                        report::Result& result) {
  constexpr std::size_t kFromTheCorpus = 24;
  std::vector<Input> inputs;
  for (std::size_t i = 0; i < corpus.size(); i += 1 + corpus.size() / kFromTheCorpus) inputs.push_back(corpus[i]);
  largest.append_to(inputs);
  if (const auto warning = sanitizer_warning(subject.referee.jury(), *subject.built, inputs))
    result.warnings.push_back(*warning);
}

TextFinding search_and_look_closer(UnderTest& subject, const CampaignOptions& options, const std::vector<Input>& first,
                                   report::Result& result) {
  LargestCases largest;
  const auto observe = [&](const Input& input, const TextRuling& ruling, std::uint64_t ordinal) {
    subject.tally.add(input, ruling, &subject.referee.answers());
    if (ruling.has_run_through()) largest.add(input, ordinal);
  };
  const SubjectSource source{subject.built->file, subject.built->options()};
  Searched searched = search_subject(subject.referee, {options, source, first, observe});
  subject.tally.note_ending(searched.finding.ending);
  if (interrupt_requested || subject.referee.jury().game.directed) return std::move(searched.finding);
  try {
    const std::optional<TextFailure>& failure = searched.finding.failure;
    if (!failure) try_the_sanitizers(subject, searched.corpus, largest, result);
    if (failure && failure->verdict == Verdict::TLE) explain_time_out(subject, searched, *failure, result);
  } catch (const Interrupted&) {
    log::debug("interrupted after the search");
  }
  return std::move(searched.finding);
}

std::optional<TextFailure> failure_in(TextFinding finding, UnderTest& subject, report::Result& result) {
  result.cases += finding.cases + (finding.failure ? 0 : finding.unanswered);
  log::debug("{}: {} cases, run {}", result.subject, result.cases,
             subject.built->program()->runs_warm() ? "warm" : "cold");
  if (finding.failure) return std::move(finding.failure);
  if (finding.unanswered > finding.cases) subject.referee.jury().answers().require_sound();
  if (!finding.slowest || interrupt_requested) return std::nullopt;
  // Every time that is reported comes from a cold run, and that run is judged like any other.
  TextRuling last = subject.referee.at(Pace::cold).settle(*finding.slowest);
  if (last.fails()) return failure_of(*finding.slowest, std::move(last));
  if (last.actual.status == Verdict::AC) subject.tally.time(*finding.slowest, last.actual);
  return std::nullopt;
}

}  // namespace

UnderTest::UnderTest(const Jury& jury, const Submission& given)
    : submission(given),
      built(std::make_shared<SubjectProgram>(jury, given.file, given.judged_with(jury.options))),
      referee(jury, built, given.label) {
  // With no right solution every case needs these, and making them during the search would use up its time.
  std::vector<std::function<void()>> builds = built->other_builds();
  if (built->program()->language().adapter().is_c_family && jury.answers().is_a_program() && !jury.options.partner &&
      (!jury.spec.conventions.reference_is_fast || !jury.has_right_solution())) {
    const auto wider = std::make_shared<WiderBuild>(jury, given.file, built->options());
    referee = referee.hearing(wider);
    if (!jury.has_right_solution()) builds.emplace_back([wider] { wider->build(); });
  }
  side_by_side(builds);
}

std::optional<TextFailure> search_for_failure(UnderTest& subject, const SearchOptions& search,
                                              const std::vector<Input>& first, report::Result& result) {
  const Jury& jury = subject.referee.jury();
  if (!jury.judges_fresh_cases()) return std::nullopt;
  CampaignOptions options = search.for_campaign(result.subject, kDefaultSeconds);
  if (!search.cases && !search.seconds) {
    options.work = kDefaultWork / search.shard.count / search.groups;
    options.core_cases = kCoreCases;
  }
  const bool is_its_own_reference = subject.submission.label && subject.submission.file == jury.spec.reference.file &&
                                    &subject.referee.answers() == &jury.answers();
  if (is_its_own_reference && subject.tally.has_compared()) return std::nullopt;
  if (is_its_own_reference) options.cases = std::min(options.cases, kCoreCases);
  return failure_in(search_and_look_closer(subject, options, first, result), subject, result);
}

std::optional<TextFailure> failure_among(const std::vector<Input>& inputs, UnderTest& subject,
                                         const SearchOptions& search, report::Result& result) {
  const Referee& referee = subject.referee;
  const auto observe = [&](const Input& input, const TextRuling& ruling, std::uint64_t /*ordinal*/) {
    subject.tally.add(input, ruling, &referee.answers());
  };
  return failure_in(
      rulefuzz::search(referee.jury().domain(), referee, {given_cases(inputs)}, {.jobs = search.jobs}, observe),
      subject, result);
}

}  // namespace rulefuzz::jobs
