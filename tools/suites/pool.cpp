#include "tools/suites/pool.hpp"

#include "tools/search/program_search.hpp"
#include "tools/suites/dependence.hpp"
#include "tools/suites/full_size.hpp"
#include "tools/suites/mutant_faults.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::uint64_t kSearchBeyondPool = 5;  // Pools' worth of cases, for a target that the pool misses.
constexpr std::uint64_t kExploredCases = 600;
constexpr std::size_t kMostFromTheCorpus = 100;
constexpr int kMostTimeOuts = 2;
constexpr int kEnoughWitnesses = 6;  // For a mutant. There are many, and most fail nearly everywhere.
constexpr int kMostLongTries = 6;    // For a mutant that no short case exposes. Most of those are right.
constexpr std::size_t kLongText = 10000;

bool passes_a_limit(Verdict verdict) {
  return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
}

}  // namespace

Pool::Pool(const Jury& jury, const Targets& targets, const SuiteOptions& options)
    : jury_(jury), targets_(targets), options_(options) {
  log::debug("drawing a pool of cases");
  add(drawn());
  log::debug("making the large cases");
  jury.game.directed ? add(fragile_large_cases(jury, options)) : add_large_cases();
  log::debug("trying {} faults on {} cases", targets.faults.size(), cases.size());
  screen_from(0);
  if (jury.game.directed) require_probing_cases();
  hunt_survivors();
  throw_if_interrupted();
}

std::vector<Input> Pool::drawn() const {
  const std::size_t size = std::max(jury_.game.pool, 2 * options_.count);
  std::vector<Input> inputs(options_.max_size ? 2 * size : size);
  parallel_for(options_.jobs, inputs.size(), [&](std::size_t index) {
    const Input input =
        index < size ? jury_.domain().case_at(options_.seed, index)
                     : jury_.inputs.sources().random({index % 2 == 0 ? *options_.max_size : 1, *options_.max_size},
                                                     mix(options_.seed, index));
    if (input && ((index >= size && jury_.game.directed) || fits(input))) inputs[index] = input;
  });
  if (jury_.game.directed) return inputs;
  std::vector<Input> kept = explore_reference(
      jury_, {.seed = options_.seed, .jobs = options_.jobs, .cases = kExploredCases, .without = {"growth"}});
  std::erase_if(kept, [this](const Input& input) { return !fits(input); });
  for (std::size_t i = 0; i < kept.size(); i += 1 + kept.size() / kMostFromTheCorpus) inputs.push_back(kept[i]);
  return inputs;
}

void Pool::add_large_cases() {
  std::vector<LargeCase> known;
  for (const Screened& entry : cases) known.push_back({entry.input, entry.answer});
  for (LargeCase& large : full_size_cases(jury_, options_.count / 2, known, options_)) {
    if (!fits(large.input)) continue;
    if (seen_.insert(large.input.identity())) cases.push_back({large.input, std::move(large.answer)});
    const auto is_it = [&](const Screened& entry) { return entry.input.text() == large.input.text(); };
    if (const auto entry = std::ranges::find_if(cases, is_it); entry != cases.end()) entry->purpose = large.purpose;
  }
}

// A game's stream has its own largest cases, and its answers are quick enough to ask about every part of them.
void Pool::require_probing_cases() {
  const auto length_of = [](const Screened& entry) { return entry.input.tape().choices.size(); };
  std::size_t longest = 0;
  for (const Screened& entry : cases) longest = std::max(longest, length_of(entry));
  std::vector<Screened*> large;
  for (Screened& entry : cases) {
    if (20 * length_of(entry) >= 19 * longest) large.push_back(&entry);
  }
  std::vector<Probing> probings(large.size());
  parallel_for(options_.jobs, large.size(), [&](std::size_t i) {
    probings[i] = {parts_that_count(jury_, large[i]->input, large[i]->answer), large[i]->candidate.faults};
  });
  for (const std::size_t place : most_probing(probings, options_.count / 4)) {
    large[place]->purpose = kUsesEveryPart;
    large[place]->candidate.is_needed = true;
  }
}

bool Pool::fits(const Input& input) const {
  if (!options_.max_size) return true;
  const auto is_too_large = [&](const choices::Choice& choice) {
    return choice.role == choices::Role::size &&
           choice.value > std::max<choices::Number>(*options_.max_size, choice.low);
  };
  return input.maker() != nullptr && std::ranges::none_of(input.tape().choices, is_too_large);
}

void Pool::add(std::vector<Input> inputs) {
  std::erase_if(inputs, [this](const Input& input) { return !seen_.insert(input.identity()); });
  std::vector<Answer> answers(inputs.size());
  parallel_for(options_.jobs, inputs.size(), [&](std::size_t i) {
    if (jury_.domain().is_legal(inputs[i])) answers[i] = jury_.answers().answer(inputs[i]);
  });
  throw_if_interrupted();
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (answers[i].is_known()) cases.push_back({inputs[i], std::move(answers[i].text)});
  }
}

void Pool::screen_from(std::size_t first) {
  std::vector<Screened*> entries;
  for (std::size_t i = first; i < cases.size(); ++i)
    entries.emplace_back(&cases[i])->verdicts.resize(targets_.faults.size(), Verdict::SKIP);
  // Those that the suite will hold anyway come before the other long ones.
  std::ranges::stable_sort(entries, {}, [](const Screened* entry) {
    return entry->input.text().size() < kLongText ? 0 : entry->purpose.empty() ? 2 : 1;
  });
  parallel_for(options_.jobs, targets_.faults.size(), [&](std::size_t target) { screen_target(target, entries); });
  parallel_for(options_.jobs, entries.size(), [&](std::size_t index) {
    Screened& entry = *entries[index];
    entry.candidate = {.features = jury_.game.features(entry.input),
                       .cost = jury_.game.cost(entry.input),
                       .is_needed = !entry.purpose.empty()};
    for (std::size_t i = 0; i < jury_.game.bounds.size(); ++i) {
      if (jury_.game.bounds[i].holds(entry.input)) entry.candidate.bounds.push_back(i);
    }
    for (std::size_t i = 0; i < entry.verdicts.size(); ++i) {
      if (entry.verdicts[i] != Verdict::AC && entry.verdicts[i] != Verdict::SKIP) entry.candidate.faults.push_back(i);
    }
  });
}

void Pool::screen_target(std::size_t target, const std::vector<Screened*>& entries) const {
  if (targets_.faults[target].family == kMutantFamily) return screen_mutant(target, entries);
  int time_outs = 0;
  bool has_failed = false;
  for (Screened* entry : entries) {
    throw_if_interrupted();
    // The first failure shows whether warm runs can be trusted. The others are confirmed if their case is chosen.
    Referee referee = Referee(jury_, targets_.faults[target].subject).against(entry->answer);
    const TextRuling ruling = has_failed ? referee.try_case(entry->input) : referee.settle(entry->input);
    entry->verdicts[target] = ruling.verdict;
    has_failed = has_failed || ruling.fails();
    // A program that keeps timing out would take hours over the whole pool.
    if (passes_a_limit(ruling.verdict) && ++time_outs == kMostTimeOuts) return;
  }
}

void Pool::screen_mutant(std::size_t target, const std::vector<Screened*>& entries) const {
  int witnesses = 0;
  int long_tries = 0;
  for (Screened* entry : entries) {
    throw_if_interrupted();
    const bool is_long = entry->input.text().size() >= kLongText;
    if (is_long ? witnesses > 0 || ++long_tries > kMostLongTries : witnesses == kEnoughWitnesses) return;
    // Waiting for those that loop for ever would take longer than all else.
    const TextRuling ruling = Referee(jury_, targets_.faults[target].subject)
                                  .against(entry->answer)
                                  .at(is_long ? Pace::warm : Pace::impatient)
                                  .try_case(entry->input);
    entry->verdicts[target] = ruling.verdict;
    if (ruling.verdict == Verdict::SKIP || passes_a_limit(ruling.verdict)) return;
    witnesses += ruling.fails() ? 1 : 0;
  }
}

// A mutant that the pool misses is mostly right, and not worth a search.
void Pool::hunt_survivors() {
  for (std::size_t target = 0; target < targets_.faults.size(); ++target) {
    const Fault& fault = targets_.faults[target];
    if (witness(target) != nullptr || fault.family == kMutantFamily) continue;
    const CampaignOptions further{mix(options_.seed, 2), options_.jobs, kSearchBeyondPool * jury_.game.pool};
    const Referee referee(jury_, fault.subject);
    const auto failure = search_subject(referee, {further}).finding.failure;
    if (!failure || !fits(failure->input)) continue;
    const std::size_t first = cases.size();
    add({failure->input});
    screen_from(first);
  }
}

bool Pool::confirm(const std::vector<Pick>& picks) {
  log::debug("confirming the chosen cases");
  std::atomic<bool> holds = true;
  parallel_for(options_.jobs, picks.size(), [&](std::size_t i) {
    Screened& entry = cases[picks[i].candidate];
    if (std::exchange(entry.is_confirmed, true)) return;
    const Answer answer = jury_.answers().confirm(entry.input, {});
    if (answer.state == AnswerState::failed ||
        (answer.is_known() && !jury_.comparator.agree(entry.input, answer.text, entry.answer))) {
      entry.input = {};
      holds = false;
      return;
    }
    std::erase_if(entry.candidate.faults, [&](std::size_t target) {
      const Fault& fault = targets_.faults[target];
      Referee referee = Referee(jury_, fault.subject).against(entry.answer);
      // A mutant is nobody's work, so one run as the judge would make it is proof enough.
      const TextRuling ruling =
          fault.family == kMutantFamily ? referee.at(Pace::cold).try_case(entry.input) : referee.settle(entry.input);
      entry.verdicts[target] = ruling.verdict;
      if (!ruling.fails()) holds = false;
      return !ruling.fails();
    });
  });
  throw_if_interrupted();
  std::erase_if(cases, [](const Screened& entry) { return !entry.input; });
  return holds;
}

const Screened* Pool::witness(std::size_t target) const {
  const Screened* shortest = nullptr;
  for (const Screened& entry : cases) {
    const bool rejects = std::ranges::binary_search(entry.candidate.faults, target);
    if (rejects && (shortest == nullptr || entry.input.text().size() < shortest->input.text().size()))
      shortest = &entry;
  }
  return shortest;
}

}  // namespace rulefuzz::jobs
