#include "tools/check/searching.hpp"

#include "tools/check/large_cases.hpp"
#include "tools/search/explorer.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::uint64_t kCoreCases = 64;
constexpr double kDefaultSeconds = 10;

// Both ends of the corpus, and the largest cases.
std::vector<Input> cases_to_sanitize(const search::Explorer& explorer) {
  constexpr std::size_t kFromTheCorpus = 24;
  const std::vector<Input> all = explorer.corpus().all();
  std::vector<Input> inputs;
  for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / kFromTheCorpus) inputs.push_back(all[i]);
  inputs.insert(inputs.end(), explorer.large_cases().begin(), explorer.large_cases().end());
  return inputs;
}

TextFinding explore(UnderTest& subject, const CampaignOptions& options, const SearchOptions& search,
                    const std::vector<Input>& first, report::Result& result) {
  const Jury& jury = subject.referee.jury();
  const SubjectProgram& built = *subject.built;
  const auto trace = [&] { return judge::Tracer::of(built.file, built.options(), jury.spec.limits); };
  // Under the sanitizers, only their own build shows what they find.
  search::Explorer explorer(jury,
                            {subject.referee, jury.options.build.sanitize ? nullptr : std::function(trace), built.file},
                            options, search.without);
  explorer.tally() = subject.tally;
  TextFinding finding = explorer.run(first);
  subject.tally = explorer.tally();
  if (finding.failure) finding.cases += finding.unanswered;
  if (interrupt_requested) return finding;
  try {
    if (finding.failure && finding.failure->verdict == Verdict::TLE) {
      if (const auto growth = growth_of(jury, *built.program(), finding.failure->input, explorer.failing_shape()))
        result.observations.push_back(*growth);
    }
    const std::vector<Input> inputs = finding.failure ? std::vector<Input>{} : cases_to_sanitize(explorer);
    if (const auto warning = sanitizer_warning(jury, built, inputs)) result.warnings.push_back(*warning);
  } catch (const Interrupted&) {
    log::debug("interrupted after the search");
  }
  return finding;
}

TextFinding run_campaign(UnderTest& subject, const CampaignOptions& options, const std::vector<Input>& first) {
  const Referee& referee = subject.referee;
  return campaign(referee.jury().domain(), referee, options, first, [&](const Input& input, const TextRuling& ruling) {
    subject.tally.add(input, ruling, &referee.answers());
  });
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

std::optional<TextFailure> search_for_failure(UnderTest& subject, const SearchOptions& search,
                                              const std::vector<Input>& first, report::Result& result) {
  const Jury& jury = subject.referee.jury();
  CampaignOptions options = search.for_campaign(result.subject, kDefaultSeconds);
  if (!search.cases && !search.seconds) options.core_cases = kCoreCases;
  const bool is_its_own_reference = subject.submission.label && subject.submission.file == jury.spec.reference.file &&
                                    &subject.referee.answers() == &jury.answers();
  if (is_its_own_reference && subject.tally.has_compared()) return std::nullopt;
  if (is_its_own_reference) options.cases = std::min(options.cases, kCoreCases);
  return failure_in(
      jury.game.directed ? run_campaign(subject, options, first) : explore(subject, options, search, first, result),
      subject, result);
}

std::optional<TextFailure> failure_among(const std::vector<Input>& inputs, UnderTest& subject,
                                         const SearchOptions& search, report::Result& result) {
  return failure_in(run_campaign(subject, {.jobs = search.jobs, .cases = inputs.size()}, inputs), subject, result);
}

}  // namespace rulefuzz::jobs
