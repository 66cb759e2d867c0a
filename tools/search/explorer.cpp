#include "tools/search/explorer.hpp"

#include <condition_variable>

#include "generators/choices/patterns.hpp"
#include "generators/choices/reshape.hpp"
#include "tools/search/breeder.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::search {
namespace {

using choices::Designer;
using choices::Number;

constexpr std::uint64_t kOpeningCases = 192;  // These come blind, and need no further build.
constexpr std::size_t kRound = 64;
constexpr std::uint64_t kMostBarrenDraws = 4000;
constexpr std::size_t kLongestKept = 600;  // Choices.
constexpr Number kScreeningSize = 1000;
constexpr std::size_t kMostLargeCases = 4;

// In microseconds, roughly.
constexpr std::uint64_t kCostOfADraw = 200;
constexpr std::uint64_t kCostOfARun = 1500;
constexpr std::uint64_t kBytesToAMicrosecond = 8;

}  // namespace

Explorer::Explorer(const Problem& problem, Quarry quarry, CampaignOptions options, std::set<std::string> without)
    : problem_(problem),
      quarry_(std::move(quarry)),
      options_(std::move(options)),
      without_(std::move(without)),
      trial_(problem.open_trial(quarry_.solver)),
      own_seed_(mix(mix(options_.seed, 41), options_.shard)) {}

Finding<Input, std::string> Explorer::run(const std::vector<Input>& first) {
  std::vector<Means> means{{"blind", 15, &Explorer::blind_round},
                           {"designs", 20, &Explorer::design_round},
                           {"mutation", 40, &Explorer::mutation_round},
                           {"growth", 25, &Explorer::growth_round}};
  try {
    round(first.size(), Build::plain, [&](std::size_t i) { return Attempt{first[i]}; });
    while (next_blind_ < kOpeningCases && !is_over()) blind_round();
    std::erase_if(means, [&](const Means& one) { return without_.contains(one.name); });
    if (!is_over() && means.size() > 1) prepare();
    if (!designer_) means.resize(1);
    while (!is_over()) {
      Means& next = *std::ranges::min_element(means, {}, [](const Means& one) { return one.spent / one.share; });
      round_cost_ = kCostOfARun;
      (this->*next.round)();
      next.spent += round_cost_;
      if (finding_.failure) log::debug("found by: {}", next.name);
    }
  } catch (const Interrupted&) {
    log::debug("interrupted");  // What was found so far stands.
  }
  return std::move(finding_);
}

void Explorer::prepare() {
  const Stopwatch pause;
  const Sources& sources = problem_.sources();
  const bool traces = !without_.contains("coverage");
  side_by_side({[&] { subject_tracer_ = traces && quarry_.trace ? quarry_.trace() : nullptr; },
                [&] { reference_tracer_ = traces ? problem_.reference_tracer() : nullptr; },
                [&] {
                  if (const auto maker = sources.widest_maker()) designer_.emplace(maker);
                }});
  constants_ = constants_in({quarry_.source, problem_.spec.reference.file});
  // Building is no part of the time for searching.
  paused_seconds_ += pause.seconds();
  if (!designer_) return;
  std::vector<Attempt> seeds(kRound);
  parallel_for(options_.jobs, seeds.size(), [&](std::size_t i) {
    const Input known = i < 40 + problem_.inputs().samples().size() ? trial_.domain.case_at(options_.seed, i) : Input();
    if (!known || known.text().size() > 8 * kLongestKept) return;
    seeds[i].input = known.maker() == sources.widest_maker().get() ? known : sources.in_widest(known.text());
    if (seeds[i].input && trial_.domain.is_legal(seeds[i].input)) try_traced(seeds[i]);
  });
  // A program that is always cut short, or always fails, tells nothing when it is traced.
  const auto fails_traced = [&](const std::shared_ptr<judge::Tracer>& tracer) {
    const auto seed = std::ranges::find_if(seeds, &Attempt::is_compared);
    return tracer && seed != seeds.end() && !tracer->run(seed->input.text()).output;
  };
  if (fails_traced(subject_tracer_)) subject_tracer_ = nullptr;
  if (fails_traced(reference_tracer_)) reference_tracer_ = nullptr;
  for (const Attempt& seed : seeds) {
    if (seed.is_compared) corpus.add(seed.input, seed.features, seed.answer, seed.cost);
  }
  corpus.settle();
}

void Explorer::blind_round() {
  const std::uint64_t first = std::exchange(next_blind_, next_blind_ + kRound);
  round(kRound, Build::plain, [&](std::size_t i) {
    return Attempt{trial_.domain.case_at(options_.seed, (first + i) * options_.shards + options_.shard)};
  });
}

void Explorer::design_round() {
  constexpr std::uint64_t kDesignsToATinyOne = 4;
  const std::uint64_t first = std::exchange(next_design_, next_design_ + kRound);
  round(kRound, Build::traced, [&](std::size_t i) {
    const std::uint64_t index = first + i;
    if (index % kDesignsToATinyOne == 0)
      return Attempt{designer_->tiny(index / kDesignsToATinyOne * options_.shards + options_.shard)};
    Rng rng(mix(own_seed_, index));
    const Number most = rng.pick(std::array{4, 6, 8, 8, 15, 15, 40, 100});
    const Number size = rng.between<Number>(most / 2, most);
    return Attempt{designer_->design(rng.next(), size)};
  });
}

void Explorer::mutation_round() {
  if (corpus.empty()) return design_round();
  const std::uint64_t first = std::exchange(next_child_, next_child_ + kRound);
  round(kRound, Build::traced, [&](std::size_t i) {
    Rng rng(mix(mix(own_seed_, 1), first + i));
    return Attempt{breed(corpus, problem_.sources(), constants_, rng)};
  });
}

// The classics come first in every run.
void Explorer::screen_designs() {
  constexpr std::size_t kScreenedAtOnce = 2 * choices::kClassicPatterns;
  constexpr std::size_t kMostWaiting = 64;
  const std::uint64_t first = std::exchange(next_screened_, next_screened_ + kScreenedAtOnce);
  const auto draw = [&](std::size_t i) {
    const std::uint64_t design = first + i < choices::kClassicPatterns ? first + i : mix(mix(own_seed_, 2), first + i);
    return Attempt{designer_->design(design, kScreeningSize), design};
  };
  for (const Attempt& attempt : round(kScreenedAtOnce, Build::traced, draw)) {
    if (attempt.is_run)
      screened_.emplace(static_cast<double>(attempt.work) / static_cast<double>(attempt.input.measure().values + 1),
                        *attempt.design);
  }
  while (screened_.size() > kMostWaiting) screened_.erase(screened_.begin());
}

// A bound that the validator has and the maker lacks is met by going down in steps.
Explorer::Attempt Explorer::grown(std::optional<std::uint64_t> design, std::uint64_t turn) const {
  for (Number size = Designer::kFullSize; size > kScreeningSize && !is_out_of_time();) {
    Rng rng(mix(mix(own_seed_, 3), turn));
    if (!design && corpus.empty()) break;
    const Input input = design ? designer_->design(*design, size) : choices::inflated(corpus.pick(rng), size / 4, rng);
    if (input && trial_.domain.is_legal(input)) return {input, design};
    size = std::min<Number>(size, input ? std::ssize(input.tape().choices) : size / 2) / 6;
  }
  return {};
}

// The costliest design is grown to the bounds, and beside it the earliest: work in a library is not counted.
void Explorer::growth_round() {
  const std::uint64_t turn = next_grown_++;
  if (turn % 2 == 0) screen_designs();
  std::array<std::optional<std::uint64_t>, 2> designs;
  if (!screened_.empty()) designs[0] = screened_.extract(std::prev(screened_.end())).mapped();
  if (!screened_.empty() && turn % 3 != 2)
    designs[1] =
        screened_.extract(std::ranges::min_element(screened_, {}, [](const auto& entry) { return entry.second; }))
            .mapped();
  round(designs.size(), Build::plain, [&](std::size_t i) { return grown(designs.at(i), 2 * turn + i); });
}

std::vector<Explorer::Attempt> Explorer::round(std::size_t count, Build build,
                                               const std::function<Attempt(std::size_t)>& draw) {
  if (is_over()) return {};
  std::vector<Attempt> attempts(count);
  std::vector<std::uint64_t> hashes(count);
  // Each is run once those before it are drawn, so that repeats and the count of cases are settled in order.
  std::mutex mutex;
  std::condition_variable has_moved_on;
  std::size_t admitted = 0;
  std::uint64_t room = options_.cases - finding_.cases - finding_.unanswered;
  std::atomic<std::size_t> first_failure{count};
  parallel_for(options_.jobs, count, [&](std::size_t i) {
    Attempt& attempt = attempts[i];
    std::exception_ptr error;
    try {
      if (i < first_failure && !is_out_of_time()) attempt = draw(i);
      if (attempt.input && trial_.domain.is_legal(attempt.input)) hashes[i] = attempt.input.measure().hash();
    } catch (...) {
      error = std::current_exception();
    }
    std::unique_lock lock(mutex);
    while (!has_moved_on.wait_for(lock, std::chrono::milliseconds(100), [&] { return admitted == i; }))
      throw_if_interrupted();
    const bool is_due = hashes[i] != 0 && room > 0 && seen_.insert(hashes[i]);
    room -= is_due ? 1 : 0;
    ++admitted;
    has_moved_on.notify_all();
    lock.unlock();
    if (error) std::rethrow_exception(error);
    if (!is_due || i > first_failure) return;
    build == Build::traced ? try_traced(attempt) : try_plainly(attempt);
    for (std::size_t known = first_failure;
         attempt.failure && i < known && !first_failure.compare_exchange_weak(known, i);) {
    }
  });
  for (Attempt& attempt : attempts) {
    if (!finding_.failure) take_in(attempt);
  }
  if (build == Build::traced) corpus.settle();
  if (options_.on_progress) options_.on_progress(finding_.cases);
  return attempts;
}

void Explorer::try_plainly(Attempt& attempt) const {
  attempt.is_run = true;
  Outcome<std::string> expected = trial_.oracle()->run(attempt.input);
  attempt.is_compared = expected.status == Verdict::AC;
  attempt.answer = std::move(expected.result);
  if (!attempt.is_compared || !quarry_.solver) return;
  Examiner examiner(trial_);
  Failure<Input, std::string> failure{Verdict::AC, attempt.input, attempt.answer, examiner.subject->run(attempt.input)};
  failure.verdict = examiner.verdict_on(attempt.input, failure.expected, failure.actual);
  attempt.seconds = failure.actual.usage.cpu_seconds;
  if (examiner.is_failure(failure.verdict) && examiner.confirm(failure)) attempt.failure = std::move(failure);
}

// Whatever looks wrong is tried again on the plain builds.
void Explorer::try_traced(Attempt& attempt) const {
  const auto output_of = [&](const std::shared_ptr<judge::Tracer>& tracer, const Solver& plain, std::uint64_t program) {
    if (!tracer) {
      Outcome<std::string> outcome = plain()->run(attempt.input);
      return outcome.status == Verdict::AC ? std::optional(std::move(outcome.result)) : std::nullopt;
    }
    judge::Trace trace = tracer->run(attempt.input.text());
    add_features(trace, program, attempt.features);
    attempt.work = trace.work;
    attempt.cost += trace.work;
    return std::move(trace.output);
  };
  std::optional<std::string> expected = output_of(reference_tracer_, problem_.game.fast, 0);
  const std::optional<std::string> actual = quarry_.solver ? output_of(subject_tracer_, quarry_.solver, 1) : expected;
  try {
    attempt.is_run = attempt.is_compared = expected && actual && problem_.agree(attempt.input, *expected, *actual);
  } catch (const InputError& error) {
    log::debug("on traced runs: {}", error.what());
  }
  if (attempt.is_compared) attempt.answer = std::move(*expected);
  if (!attempt.is_compared) try_plainly(attempt);
}

void Explorer::take_in(Attempt& attempt) {
  round_cost_ += kCostOfADraw + (attempt.input ? attempt.input.text().size() / kBytesToAMicrosecond : 0);
  barren_draws_ = attempt.is_run ? 0 : barren_draws_ + 1;
  if (!attempt.is_run) return;
  round_cost_ += kCostOfARun + attempt.cost;
  ++(attempt.is_compared ? finding_.cases : finding_.unanswered);
  if (attempt.failure) {
    finding_.failure = std::move(attempt.failure);
    if (attempt.design)
      failure_at_size = [this, design = *attempt.design](Number values) { return designer_->design(design, values); };
  }
  if (finding_.failure || !attempt.is_compared) return;
  const bool is_small =
      attempt.input.text().size() <= 20 * kLongestKept && attempt.input.tape().choices.size() <= kLongestKept;
  const std::size_t values = !is_small || largest_compared < kLongestKept ? attempt.input.measure().values : 0;
  if (attempt.answer != kUnknownAnswer) largest_compared = std::max(largest_compared, values);
  if (2 * values > largest_run && !is_small) {
    if (large_cases.size() == kMostLargeCases) large_cases.erase(large_cases.begin());
    large_cases.push_back(attempt.input);
  }
  largest_run = std::max(largest_run, values);
  if (attempt.seconds > slowest_seconds_)
    std::tie(slowest_seconds_, finding_.slowest) = std::pair(attempt.seconds, attempt.input);
  if (designer_ && is_small && attempt.input.maker() == problem_.sources().widest_maker().get())
    corpus.add(attempt.input, attempt.features, attempt.answer, attempt.cost);
}

bool Explorer::is_out_of_time() const {
  return interrupt_requested || (next_blind_ > std::max<std::uint64_t>(options_.core_cases, 1) &&
                                 clock_.seconds() - paused_seconds_ >= options_.seconds);
}

bool Explorer::is_over() const {
  return finding_.failure || finding_.cases + finding_.unanswered >= options_.cases ||
         barren_draws_ > kMostBarrenDraws || is_out_of_time();
}

}  // namespace rulefuzz::search
