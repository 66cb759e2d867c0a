// Measures anyone's suite.
#include <fmt/core.h>

#include <span>

#include "tools/referee/survey.hpp"
#include "tools/search/program_search.hpp"
#include "tools/suites/mutant_faults.hpp"
#include "tools/suites/pool.hpp"
#include "tools/suites/suites.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr double kSecondsPerSurvivor = 5;
constexpr double kSecondsPerMutant = 1;
constexpr std::size_t kCasesAtOnce = 32;  // A suite may be too large to hold.

struct Inspection {
  std::string hash;  // Empty if the input is illegal.
  std::string illegal;
  std::string untidy;
  bool has_wrong_answer = false;
  std::optional<GivenCase> answered;  // Until the faults have met it.
};

class Scorer {
 public:
  Scorer(const Jury& jury, const Targets& targets)
      : is_killed(targets.faults.size()), is_reached(jury.game.bounds.size()), jury_(jury), targets_(targets) {}

  Inspection inspect(const TestFiles& files) {
    Inspection inspection;
    Input input;
    try {
      const std::string bytes = read_file(files.input);
      input = jury_.inputs.parse(bytes, files.name);
      inspection.hash = sha256(input.text());
      jury_.inputs.validate(bytes, files.name, Spacing::strict);
    } catch (const InputError& error) {
      (inspection.hash.empty() ? inspection.illegal : inspection.untidy) = error.what();
      if (inspection.hash.empty()) return inspection;
    }
    for (std::size_t i = 0; i < jury_.game.bounds.size(); ++i) {
      if (!is_reached[i] && jury_.game.bounds[i].holds(input)) is_reached[i] = true;
    }
    // Where the reference is too slow, the suite's own answer has to serve.
    const Answer right = jury_.answers().answer(input);
    if (!right.is_known() && !files.answer) return inspection;
    const std::string given = files.answer ? decode_text(read_file(*files.answer)) : right.text;
    const std::string& expected = right.is_known() ? right.text : given;
    inspection.has_wrong_answer = !jury_.comparator.agree(input, expected, given);
    inspection.answered = {input, expected};
    return inspection;
  }

  void try_the_faults_on(const std::vector<GivenCase>& cases, unsigned jobs) {
    parallel_for(jobs, targets_.faults.size(), [&](std::size_t i) {
      Tally tally;
      is_killed[i] =
          is_killed[i] || survey(
                              Referee(jury_, targets_.faults[i].subject), cases.size(),
                              [&](std::size_t index) { return cases[index]; }, [](Verdict) { return true; }, 1, tally)
                              .failure;
    });
  }

  std::vector<std::atomic<bool>> is_killed;
  std::vector<std::atomic<bool>> is_reached;

 private:
  const Jury& jury_;
  const Targets& targets_;
};

void find_rejecting_case(const Jury& jury, const Fault& fault, const Input& known, std::uint64_t seed,
                         report::Survivor& survivor) {
  const CampaignOptions options{seed, 1, 10 * jury.game.pool, 4 * kSecondsPerSurvivor};
  const Referee referee(jury, fault.subject);
  const auto found = search_subject(referee, {.options = options, .first = {known}}).finding.failure;
  if (!found || !found->has_expected) return;
  const TextFailure smallest = shrink_failure(referee, *found, {seed, known ? kSecondsPerMutant : kSecondsPerSurvivor});
  survivor.input = smallest.input.text();
  survivor.expected = smallest.expected;
}

}  // namespace

report::Score score_suite(const Jury& jury, const Targets& targets, const fs::path& path, const SuiteOptions& options) {
  const StoredSuite suite(path);
  Scorer scorer(jury, targets);
  std::vector<Inspection> inspections(suite.tests.size());
  for (std::size_t first = 0; first < inspections.size(); first += kCasesAtOnce) {
    const std::span some = std::span(inspections).subspan(first, std::min(kCasesAtOnce, inspections.size() - first));
    parallel_for(options.jobs, some.size(), [&](std::size_t i) { some[i] = scorer.inspect(suite.tests[first + i]); });
    std::vector<GivenCase> cases;
    for (Inspection& inspection : some) {
      if (auto answered = std::exchange(inspection.answered, std::nullopt)) cases.push_back(std::move(*answered));
    }
    scorer.try_the_faults_on(cases, options.jobs);
  }

  report::Score score{jury.spec.name, suite.tests.size()};
  std::map<std::string, std::string> first_with_hash;
  for (std::size_t i = 0; i < inspections.size(); ++i) {
    const Inspection& inspection = inspections[i];
    const std::string& name = suite.tests[i].name;
    if (!inspection.illegal.empty()) {
      score.illegal.push_back(inspection.illegal);
      continue;
    }
    if (!inspection.untidy.empty()) score.untidy.push_back(inspection.untidy);
    if (inspection.has_wrong_answer) score.wrong_answers.push_back(name);
    if (!suite.tests[i].answer) score.missing_answers.push_back(name);
    if (const auto [first, is_new] = first_with_hash.emplace(inspection.hash, name); !is_new)
      score.duplicates.push_back(name + " repeats " + first->second);
  }
  for (std::size_t i = 0; i < jury.game.bounds.size(); ++i) {
    if (!scorer.is_reached[i]) score.bounds_missed.push_back(jury.game.bounds[i].name);
  }
  Targets left({});
  for (std::size_t i = 0; i < targets.faults.size(); ++i)
    scorer.is_killed[i] ? score.killed.push_back(targets.faults[i].name) : left.faults.push_back(targets.faults[i]);
  // A mutant that no input is known to expose may be right.
  std::optional<Pool> pool;
  if (!left.faults.empty() && left.faults[0].family == kMutantFamily) pool.emplace(jury, left, options);
  std::vector<std::pair<const Fault*, Input>> survivors;
  for (std::size_t i = 0; i < left.faults.size(); ++i) {
    const Screened* const witness = pool ? pool->witness(i) : nullptr;
    if (pool && witness == nullptr) continue;
    survivors.emplace_back(&left.faults[i], witness != nullptr ? witness->input : Input());
    score.survived.push_back({left.faults[i].name, left.faults[i].description});
  }
  parallel_for(options.jobs, survivors.size(), [&](std::size_t i) {
    find_rejecting_case(jury, *survivors[i].first, survivors[i].second, options.seed, score.survived[i]);
  });
  throw_if_interrupted();
  score.remarks = jury.remarks();
  if (targets.faults.empty() || targets.faults[0].family == kMutantFamily) {
    score.remarks.push_back(
        fmt::format("this problem lists no `wrong` solutions, so the faults are small mutants of the reference; "
                    "{} more are left out, as no input is known to expose them",
                    left.faults.size() - survivors.size()));
  }
  return score;
}

}  // namespace rulefuzz::jobs
