// Makes suites: chosen for strength, or plainly random.
#include <atomic>
#include <set>

#include "tools/referee/vetting.hpp"
#include "tools/suites/mutant_faults.hpp"
#include "tools/suites/pool.hpp"
#include "tools/suites/selection.hpp"
#include "tools/suites/suites.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

// The reference's time is reckoned, not clocked, so that the manifest is the same on every machine.
constexpr std::uint64_t kConfirmingMilliseconds = 5000;

constexpr std::uint64_t kCasesToTellBy = 30;           // Whether the reference fails on most.
constexpr std::size_t kMostValuesInVain = 10'000'000;  // Drawn since the last case that had an answer.
constexpr std::size_t kFirstBatch = 4;

template <class Named>
std::vector<std::string> names_at(const std::vector<Named>& all, const std::vector<std::size_t>& places) {
  std::vector<std::string> names;
  names.reserve(places.size());
  for (const std::size_t place : places) names.push_back(all[place].name);
  return names;
}

std::string reason_for(const Pick& pick, const Screened& entry, const Jury& jury) {
  switch (pick.reason) {
    case Pick::Reason::needed: return entry.purpose;
    case Pick::Reason::new_bounds: return "reaches " + joined(names_at(jury.game.bounds, pick.firsts), ", ");
    case Pick::Reason::cost: return "is among the costliest for a typical solution";
    default: return "adds variety";
  }
}

std::string purpose_of(const Pick& pick, const Screened& entry, const Jury& jury, const Targets& targets) {
  constexpr std::size_t kMostNamed = 5;
  const bool is_for_faults = pick.reason == Pick::Reason::new_faults;
  std::vector<std::size_t> named = is_for_faults ? pick.firsts : std::vector<std::size_t>{};
  for (const std::size_t fault : entry.candidate.faults) {
    const bool is_worth_naming = named.size() < kMostNamed || targets.listed.contains(targets.faults[fault].name);
    if (is_worth_naming && std::ranges::count(named, fault) == 0) named.push_back(fault);
  }
  const std::size_t others = entry.candidate.faults.size() - std::min(named.size(), entry.candidate.faults.size());
  const std::string rejects = "rejects " + joined(names_at(targets.faults, named), ", ") +
                              (others > 0 ? fmt::format(" and {} more", others) : "");
  return is_for_faults ? rejects : reason_for(pick, entry, jury) + (named.empty() ? "" : ", and " + rejects);
}

// A package files a wrong program under the worst thing that it does.
std::vector<formats::Solution> rejected_programs(const Targets& targets, const std::vector<const Screened*>& chosen) {
  std::vector<formats::Solution> rejected;
  for (std::size_t i = 0; i < targets.faults.size(); ++i) {
    std::set<Verdict> verdicts;
    for (const Screened* entry : chosen) verdicts.insert(entry->verdicts[i]);
    verdicts.erase(Verdict::SKIP);
    const auto source = targets.sources.find(targets.faults[i].name);
    if (source != targets.sources.end() && !verdicts.empty() && *verdicts.rbegin() != Verdict::AC)
      rejected.push_back({source->second, *verdicts.rbegin()});
  }
  return rejected;
}

void require_count(const Jury& jury, std::size_t found, std::size_t wanted) {
  if (found >= wanted) return;
  std::ranges::for_each(jury.remarks(), [](const auto& remark) { log::warning("{}", remark); });
  throw InputError(
      fmt::format("only {} different cases with an answer were found, and {} were asked for", found, wanted));
}

// A case is chosen for its answer and for what it rejects, so the choice is made again until all of that holds.
std::vector<Pick> confirmed_picks(const Jury& jury, Pool& pool, std::size_t count) {
  while (true) {
    require_count(jury, pool.cases.size(), count);
    std::vector<Candidate> candidates;
    for (const Screened& entry : pool.cases) candidates.push_back(entry.candidate);
    std::vector<Pick> picks = select_cases(candidates, count);
    if (pool.confirm(picks)) return picks;
  }
}

// The reference's time goes to the cases in their order.
std::vector<std::string> who_confirms_each(const Jury& jury, const std::vector<const Screened*>& cases, unsigned jobs) {
  std::vector<bool> is_afforded;
  std::uint64_t budget = kConfirmingMilliseconds;
  for (const Screened* entry : cases) {
    const std::uint64_t cost = jury.answers().plain_cost(entry->input);
    is_afforded.push_back(cost <= budget);
    if (cost <= budget) budget -= cost;
  }
  std::vector<std::string> confirmers(cases.size());
  parallel_for(jobs, cases.size(), [&](std::size_t i) {
    confirmers[i] = who_confirms(jury, cases[i]->input, cases[i]->answer, is_afforded[i]);
  });
  throw_if_interrupted();
  return confirmers;
}

// Where every case is too large for the reference, a whole pool of them would take minutes to show it.
bool is_out_of_reach(const Jury& jury, std::uint64_t seed) {
  if (jury.spec.reference.empty()) return false;
  std::size_t in_vain = 0;
  for (std::uint64_t index = 0; index < jury.game.pool && in_vain <= kMostValuesInVain; ++index) {
    throw_if_interrupted();
    const Input input = jury.domain().case_at(seed, index);
    if (!jury.domain().is_legal(input) || jury.answers().answer(input).state != AnswerState::beyond_reach) return false;
    in_vain += input.measure().length();
  }
  return true;
}

}  // namespace

ChosenSuite choose_suite(const Jury& jury, const Targets& targets, const SuiteOptions& options) {
  if (options.count > kMostChosenCases) throw InputError("at most 1000 cases can be chosen; for more, pass --random");
  if (is_out_of_reach(jury, options.seed)) {
    jury.answers().require_sound();
    require_count(jury, 0, options.count);
  }
  Pool pool(jury, targets, options);
  jury.answers().require_sound();
  std::multimap<Measure, Pick> by_size;
  const std::size_t count =
      options.may_fall_short ? std::clamp<std::size_t>(pool.cases.size() / 2, 1, options.count) : options.count;
  for (const Pick& pick : confirmed_picks(jury, pool, count))
    by_size.emplace(pool.cases[pick.candidate].input.measure(), pick);

  std::vector<formats::TestCase> cases;
  std::vector<const Screened*> chosen;
  std::set<std::size_t> rejected;
  for (const auto& [size, pick] : by_size) {
    const Screened& entry = *chosen.emplace_back(&pool.cases[pick.candidate]);
    rejected.insert(entry.candidate.faults.begin(), entry.candidate.faults.end());
    cases.push_back({entry.input.text(),
                     entry.answer,
                     {purpose_of(pick, entry, jury, targets), names_at(targets.faults, entry.candidate.faults)}});
  }
  const std::vector<std::string> confirmers = who_confirms_each(jury, chosen, options.jobs);
  for (std::size_t i = 0; i < cases.size(); ++i) cases[i].notes.confirmed_by = confirmers[i];
  ChosenSuite result{{options.seed, cases.size(), [cases](std::size_t index) { return cases[index]; },
                      rejected_programs(targets, chosen)}};
  for (std::size_t i = 0; i < targets.faults.size(); ++i) {
    if (targets.faults[i].family == kMutantFamily && pool.witness(i) == nullptr) continue;
    ++result.targets;
    if (!rejected.contains(i)) result.survivors.push_back(targets.faults[i].name);
  }
  return result;
}

// A package's other tests are among its samples too, as rulefuzz learns from them.
std::vector<formats::TestCase> samples_with_answers(const Jury& jury) {
  std::vector<formats::TestCase> samples;
  for (const Sample& sample : jury.inputs.samples()) {
    const auto is_secret = [&](const StoredTest& test) { return test.name == sample.name && !test.is_sample; };
    if (std::ranges::any_of(jury.spec.tests, is_secret)) continue;
    const Answer answer =
        sample.answer ? Answer{AnswerState::known, *sample.answer} : jury.answers().answer(sample.input);
    if (answer.is_known()) samples.push_back({sample.input.text(), with_final_newline(answer.text)});
  }
  return samples;
}

formats::Suite random_suite(const Jury& jury, const RandomShape& shape, const SuiteOptions& options) {
  const auto draw = [&jury, shape, seed = options.seed](std::uint64_t index) {
    return jury.inputs.sources().random(shape, mix(mix(seed, 3), index));
  };
  // Only each case's index and size are kept; it is drawn again when it is written.
  struct Entry {
    std::size_t values;
    std::uint64_t index;
    std::uint64_t hash;
    std::uint64_t reference_cost;
    auto operator<=>(const Entry&) const = default;
  };
  std::vector<Entry> entries;
  std::set<std::uint64_t> seen;
  std::atomic<std::size_t> in_vain = 0;
  for (std::size_t next = 0;
       entries.size() < options.count && next < 20 * options.count + 1000 && in_vain <= kMostValuesInVain;) {
    std::vector<std::optional<Entry>> drawn(std::min(options.count - entries.size(), std::max(next, kFirstBatch)));
    parallel_for(options.jobs, drawn.size(), [&](std::size_t i) {
      const Input input = draw(next + i);
      if (!jury.domain().is_legal(input)) return;
      const Measure measure = input.measure();
      in_vain += measure.length();
      // A program may fail where a built-in rule cannot. Its answer is kept for when the case is written.
      if (!jury.spec.reference.empty() && !jury.answers().answer(input).is_known()) return;
      drawn[i] = {measure.values, next + i, input.identity(), jury.answers().plain_cost(input)};
    });
    next += drawn.size();
    for (const std::optional<Entry>& entry : drawn) {
      if (!entry || !seen.insert(entry->hash).second) continue;
      entries.push_back(*entry);
      in_vain = 0;
    }
    if (next > kCasesToTellBy) jury.answers().require_sound();
  }
  require_count(jury, entries.size(), options.count);
  std::ranges::sort(entries);
  std::size_t confirmed = 0;
  for (std::uint64_t spent = 0;
       confirmed < entries.size() && (spent += entries[confirmed].reference_cost) <= kConfirmingMilliseconds;)
    ++confirmed;

  return {options.seed, entries.size(), [&jury, draw, entries, confirmed](std::size_t place) {
            const Input input = draw(entries[place].index);
            // It may have been answered before the reach was known.
            const Answer known = jury.answers().answer(input);
            const std::string answer = text_of(known.is_known() ? known : jury.answers().plain_answer(input));
            return formats::TestCase{
                input.text(), answer, {"random", std::nullopt, who_confirms(jury, input, answer, place < confirmed)}};
          }};
}

}  // namespace rulefuzz::jobs
