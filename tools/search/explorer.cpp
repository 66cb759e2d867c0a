#include "tools/search/explorer.hpp"

#include "generators/choices/patterns.hpp"
#include "generators/choices/reshape.hpp"
#include "tools/search/breeder.hpp"
#include "tools/search/edges.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::search {
namespace {

using choices::Designer;
using choices::Number;

constexpr std::uint64_t kOpeningCases = 192;  // These come blind, and need no further build.
constexpr std::size_t kRound = 64;
constexpr std::size_t kLongestKept = 600;  // Choices.
constexpr Number kScreeningSize = 1000;
constexpr std::uint64_t kHeadStartOfSmallCases = 150000;  // As if large ones had cost this already.

}  // namespace

Explorer::Explorer(const Jury& jury, Explored subject, CampaignOptions options, std::set<std::string> without)
    : jury_(jury),
      subject_(std::move(subject)),
      without_(std::move(without)),
      rounds_(jury, subject_.referee, std::move(options)),
      own_seed_(mix(mix(rounds_.options.seed, 41), rounds_.options.shard)) {}

Finding<Input, std::string> Explorer::run(const std::vector<Input>& first) {
  struct Means {
    std::string name;
    std::uint64_t share;
    void (Explorer::*round)();
    std::uint64_t spent = 0;
  };
  std::vector<Means> means{{"blind", 10, &Explorer::blind_round},
                           {"designs", 20, &Explorer::design_round},
                           {"mutation", 45, &Explorer::mutation_round},
                           {"edges", 15, &Explorer::edge_round},
                           {"growth", 25, &Explorer::growth_round, kHeadStartOfSmallCases}};
  std::erase_if(means, [&](const Means& one) { return without_.contains(one.name); });
  try {
    rounds_.run(first.size(), Build::plain, [&](std::size_t i) { return Attempt{first[i]}; });
    if (rounds_.options.core_cases > 0) blind_round();
    rounds_.start_clock();
    // A guess from samples reaches no bound until it is widened, so little is spent on it.
    const std::uint64_t opening = jury_.inputs.sources().can_be_widened() ? kRound : kOpeningCases;
    while (next_blind_ < opening && !rounds_.is_over()) blind_round();
    if (!rounds_.is_over() && means.size() > 1) prepare();
    if (!designer_) means.resize(1);
    if (designer_ && !without_.contains("growth") && !rounds_.is_over()) {
      screen_shapes();
      if (rounds_.finding.failure) log::debug("found by: growth");
    }
    while (!rounds_.is_over()) {
      Means& next = *std::ranges::min_element(means, {}, [](const Means& one) { return one.spent / one.share; });
      const std::uint64_t before = rounds_.cost;
      (this->*next.round)();
      next.spent += rounds_.cost - before;
      if (rounds_.finding.failure) log::debug("found by: {}", next.name);
    }
  } catch (const Interrupted&) {
    log::debug("interrupted");
  }
  return rounds_.finding;
}

void Explorer::prepare() {
  const bool traces = !without_.contains("coverage");
  rounds_.pause_for([&] {
    side_by_side({[&] { rounds_.subject_tracer = traces && subject_.trace ? subject_.trace() : nullptr; },
                  [&] {
                    rounds_.reference_tracer =
                        traces ? (subject_.referee ? subject_.referee->answers() : jury_.answers()).tracer() : nullptr;
                  },
                  [&] {
                    if (const auto maker = jury_.inputs.sources().widest_maker()) designer_.emplace(maker);
                  }});
  });
  // A program that is cut short, or fails, on the first case tells little when it is traced.
  for (std::shared_ptr<judge::Tracer>* tracer : {&rounds_.subject_tracer, &rounds_.reference_tracer}) {
    if (*tracer && !(*tracer)->run(jury_.inputs.first_case().text()).output) *tracer = nullptr;
  }
  constants_ = constants_in({subject_.source, jury_.spec.reference.file});
  if (designer_) seed_the_corpus();
}

// With the samples, and the stream's first cases.
void Explorer::seed_the_corpus() {
  constexpr std::size_t kFromTheStream = 24;
  const Sources& sources = jury_.inputs.sources();
  std::vector<Attempt> seeds(jury_.inputs.samples().size() + kFromTheStream);
  parallel_for(rounds_.options.jobs, seeds.size(), [&](std::size_t i) {
    const Input known = rounds_.is_out_of_time() ? Input() : sources.domain.case_at(rounds_.options.seed, i);
    if (!known || known.text().size() > 8 * kLongestKept) return;
    seeds[i].input = known.maker() == sources.widest_maker().get() ? known : sources.in_widest(known.text());
    if (sources.domain.is_legal(seeds[i].input)) rounds_.try_traced(seeds[i]);
  });
  keep(seeds);
}

void Explorer::keep(const std::vector<Attempt>& attempts) {
  for (const Attempt& attempt : attempts) {
    if (attempt.has_run_through() && attempt.input.tape().choices.size() <= kLongestKept)
      corpus_.add(attempt.input, attempt.paths, attempt.ruling.expected.value_or(""), attempt.cost);
  }
  corpus_.settle();
}

void Explorer::blind_round() {
  const std::uint64_t first = std::exchange(next_blind_, next_blind_ + kRound);
  const CampaignOptions& options = rounds_.options;
  rounds_.run(kRound, Build::plain, [&](std::size_t i) {
    return Attempt{jury_.domain().case_at(options.seed, (first + i) * options.shards + options.shard)};
  });
}

void Explorer::design_round() {
  constexpr std::uint64_t kDesignsToATinyOne = 4;
  const std::uint64_t first = std::exchange(next_design_, next_design_ + kRound);
  keep(rounds_.run(kRound, Build::traced, [&](std::size_t i) {
    const std::uint64_t index = first + i;
    if (index % kDesignsToATinyOne == 0)
      return Attempt{designer_->tiny(index / kDesignsToATinyOne * rounds_.options.shards + rounds_.options.shard)};
    Rng rng(mix(own_seed_, index));
    const Number most = rng.pick(std::array{4, 6, 8, 8, 15, 15, 40, 100});
    const auto size = rng.between<Number>(most / 2, most);
    return Attempt{designer_->design(rng.next(), size)};
  }));
}

void Explorer::mutation_round() {
  if (corpus_.empty()) return design_round();
  const std::uint64_t first = std::exchange(next_child_, next_child_ + kRound);
  keep(rounds_.run(kRound, Build::traced, [&](std::size_t i) {
    Rng rng(mix(mix(own_seed_, 1), first + i));
    return Attempt{breed(corpus_, jury_.inputs.sources(), constants_, rng)};
  }));
}

// Where answers have no edge, mutation gets the time.
void Explorer::edge_round() {
  constexpr std::size_t kWalks = 16;
  const std::uint64_t first = std::exchange(next_edge_, next_edge_ + kWalks);
  const std::vector<Attempt> attempts = rounds_.run(corpus_.empty() ? 0 : kWalks, Build::traced, [&](std::size_t i) {
    Rng rng(mix(mix(own_seed_, 3), first + i));
    return on_an_edge(jury_, corpus_, rng);
  });
  keep(attempts);
  if (std::ranges::none_of(attempts, &Attempt::is_run))
    without_.contains("mutation") ? blind_round() : mutation_round();
}

// The classic designs come first in every run. Of the rest, half are small cases with items repeated.
Growable Explorer::shape_at(std::uint64_t index) const {
  const bool is_classic = index < choices::kClassicPatterns;
  const std::uint64_t seed = is_classic ? index : mix(mix(own_seed_, 2), index);
  if (is_classic || index % 2 == 0 || corpus_.empty())
    return [this, seed](Number values) { return designer_->design(seed, values); };
  Rng picking(seed);
  return [small = corpus_.pick(picking), picking](Number values) {
    Rng rng = picking;
    return choices::inflated(small, std::min(values, Designer::kFullSize / 4), rng);
  };
}

void Explorer::screen_shapes() {
  constexpr std::size_t kMostWaiting = 64;
  const std::size_t count = (next_screened_ == 0 ? 1 : 2) * choices::kClassicPatterns;
  const std::uint64_t first = std::exchange(next_screened_, next_screened_ + count);
  const std::vector<Attempt> attempts = rounds_.run(count, Build::traced, [&](std::size_t i) {
    const Growable shape = shape_at(first + i);
    return Attempt{shape(kScreeningSize), shape};
  });
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (!attempts[i].is_run) continue;
    const auto values = static_cast<double>(attempts[i].input.measure().values + 1);
    screened_.emplace(static_cast<double>(attempts[i].work) / values, Screened{first + i, attempts[i].shape});
  }
  while (screened_.size() > kMostWaiting) screened_.erase(screened_.begin());
}

// A bound that the validator has and the maker lacks is met by going down in steps.
Attempt Explorer::grown(const Growable& shape) const {
  for (Number size = Designer::kFullSize; size > kScreeningSize && !rounds_.is_out_of_time();) {
    const Input input = shape(size);
    if (jury_.domain().is_legal(input)) return {input, shape};
    size = std::min<Number>(size, input ? std::ssize(input.tape().choices) : size / 2) / 6;
  }
  return {};
}

// The costliest shape is grown to the bounds, and beside it the earliest: work in a library is not counted.
void Explorer::growth_round() {
  if (next_grown_++ % 2 == 0 || screened_.empty()) screen_shapes();
  std::vector<Growable> shapes;
  if (!screened_.empty()) shapes.push_back(screened_.extract(std::prev(screened_.end())).mapped().shape);
  const auto earliest = std::ranges::min_element(screened_, {}, [](const auto& entry) { return entry.second.index; });
  if (earliest != screened_.end()) shapes.push_back(screened_.extract(earliest).mapped().shape);
  rounds_.run(shapes.size(), Build::plain, [&](std::size_t i) { return grown(shapes[i]); });
}

}  // namespace rulefuzz::search
