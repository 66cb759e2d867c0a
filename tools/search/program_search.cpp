#include "tools/search/program_search.hpp"

#include "generators/choices/fitting.hpp"
#include "generators/strategies/collisions.hpp"
#include "tools/inputs/constants.hpp"
#include "tools/search/rewording.hpp"
#include "tools/search/watcher.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

using Shares = std::vector<Share<Input>>;
using strategies::HashTable;
using strategies::Magnitudes;

// These come blind, and need no further build.
constexpr std::uint64_t kTiniestCases = 4;
constexpr std::uint64_t kSmallCases = 36;
constexpr std::uint64_t kOpening = 64;  // It reaches every bound.
constexpr std::uint64_t kLongOpening = 192;
constexpr std::uint64_t kOpeningOfAGame = 2000;  // Its stream is directed.

constexpr choices::Number kLongCase = 100;  // Choices. The other strategies reach that by themselves.
constexpr std::size_t kSeeds = 24;
constexpr std::size_t kLongestSeed = 5000;  // Bytes.

constexpr Work kCostOfADraw = 150;
constexpr Work kCostOfASlowRun = 100000;
constexpr Work kHeadStartOfSmallCases = 150000;

// Each strategy's parts of the counted work.
struct Parts {
  std::uint64_t blind = 6;
  std::uint64_t designs = 12;
  std::uint64_t mutation = 30;
  std::uint64_t small_designs = 8;
  std::uint64_t small_mutation = 15;
  std::uint64_t edges = 12;
  std::uint64_t steps = 6;
  std::uint64_t growth = 60;
  std::uint64_t collisions = 15;
};
constexpr Parts kPartsOfAGame{.blind = 100,
                              .designs = 5,
                              .mutation = 45,
                              .small_designs = 0,
                              .small_mutation = 0,
                              .edges = 0,
                              .steps = 0,
                              .growth = 0,
                              .collisions = 0};
constexpr Parts kPartsWithoutLongCases{.growth = 8};

class ProgramSearch {
 public:
  ProgramSearch(const Referee& referee, const SearchRequest& request, bool has_subject)
      : referee_(referee), jury_(referee.jury()), request_(request), watcher_(referee, instruments_) {
    if (const std::optional<SubjectSource>& source = request.source)
      adapter_ = &judge::language_of(source->file, source->options.language, source->options.build.house).adapter();
    instruments_.has_subject = has_subject;
    instruments_.cost_of_a_run = cost_of_an_answer() + (adapter_ != nullptr ? adapter_->cost_of_a_run : 0);
  }

  Searched run() {
    SearchSettings settings = request_.options.settings();
    settings.cost_of_a_draw = kCostOfADraw;
    const auto observe = [this](const Input& input, const TextRuling& ruling, std::uint64_t ordinal) {
      if (ruling.has_run_through()) note_run(input, ruling.actual.usage, ordinal);
      if (request_.observe) request_.observe(input, ruling, ordinal);
    };
    const std::vector<Stage<Input>> stages{given_cases(request_.first),
                                           [this] { return Shares{blind_until(samples() + kTiniestCases)}; },
                                           [this] { return larger_cases_early(); },
                                           [this] { return opening(samples() + kSmallCases); },
                                           [this] { return one_long_case(); },
                                           [this] { return opening(kOpening); },
                                           [this] { return longer_opening(); },
                                           [this] { return all_in_turn(); }};
    Searched searched{search(jury_.domain(), watcher_, stages, settings, observe)};
    const TextFinding& finding = searched.finding;
    log::debug("the search did {:.1f} s of counted work; ended by: {}", static_cast<double>(finding.work) / 1e6,
               name_of(finding.ending));
    for (const auto& [name, record] : finding.records)
      log::debug("{:<10} {:>7} cases of {:>7} proposed, {:.1f} s of counted work in {:.1f} s", name, record.run,
                 record.proposed, static_cast<double>(record.work) / 1e6, record.seconds);
    if (finding.failure) log::debug("found by: {}", finding.strategy);
    if (finding.failure && growth_) searched.failing_shape = growth_->shape_of(finding.failure->input);
    if (context_) searched.corpus = context_->corpus.all();
    return searched;
  }

 private:
  [[nodiscard]] bool uses(const char* means) const { return !request_.options.without.contains(means); }
  [[nodiscard]] std::uint64_t samples() const { return jury_.inputs.samples().size(); }
  [[nodiscard]] Work cost_of_an_answer() const {
    return referee_.answers().is_a_program() ? jury_.spec.reference.adapter().cost_of_a_run : kCostOfADraw;
  }

  void note_run(const Input& input, const Usage& usage, std::uint64_t ordinal) {
    quickest_run_ = std::min(quickest_run_, usage.cpu_seconds);
    longest_text_ = std::max(longest_text_, input.text().size());
    if (input.text().size() <= kLongestSeed) earliest_.emplace(ordinal, input);
    if (earliest_.size() > kSeeds) earliest_.erase(std::prev(earliest_.end()));
  }

  Share<Input> blind_until(std::uint64_t end, std::uint64_t round = kUnlimited) {
    const std::uint64_t first = std::exchange(next_blind_, std::max(next_blind_, end));
    return {"blind", blind_draws(jury_.domain(), request_.options, {first, end, {round}})};
  }

  // A program that is cut short, or fails, on the first case tells little when it is traced.
  std::shared_ptr<judge::Tracer> if_telling(std::shared_ptr<judge::Tracer> tracer) {
    const judge::Trace trace = tracer ? tracer->run(jury_.inputs.first_case().text()) : judge::Trace{};
    if (trace.is_cut_short) runs_are_slow_ = true;
    return trace.output && uses("coverage") ? std::move(tracer) : nullptr;
  }

  void trace_the_subject() {
    const std::optional<SubjectSource>& source = request_.source;
    // Under the sanitizers, only their own build shows what they find.
    if (!source || source->options.build.sanitize || std::exchange(has_traced_the_subject_, true)) return;
    instruments_.subject = if_telling(judge::Tracer::of(source->file, source->options, jury_.spec.limits));
  }

  void make_the_context() {
    const auto maker = context_ ? nullptr : jury_.inputs.sources().widest_maker();
    if (!maker) return;
    context_ = std::make_shared<strategies::Context>(maker, request_.options.own_seed());
    context_->is_legal = jury_.domain().is_legal;
  }

  // A slow program gets few cases, so they must not all be tiny. Where its work cannot be counted, they grow early
  // if the reference is known to keep up.
  Shares larger_cases_early() {
    constexpr double kQuickerThanAnyCutShort = 0.004;  // This only saves a build that would change nothing.
    constexpr std::array<choices::Number, 5> kSizes{12, 200, choices::Designer::kFullSize, 40, 2000};
    if (adapter_ == nullptr || jury_.game.directed || !uses("growth")) return {};
    if (quickest_run_ >= kQuickerThanAnyCutShort) trace_the_subject();
    if (!runs_are_slow_ && (adapter_->tracing || !jury_.spec.conventions.reference_is_fast)) return {};
    make_the_context();
    if (!context_) return {};
    const auto rung = [this, kSizes](std::uint64_t place) {
      choices::Fitting fitting(context_->designer, context_->is_legal);
      const choices::Design design{.seed = context_->rng(4, place).next(), .pattern = choices::Pattern::uniform};
      return Proposal<Input>{fitting.of(design, {kSizes.at(place), kSizes.at(place) / 20}, {})};
    };
    return {{"growth", std::make_shared<Numbered<Input>>(rung, Numbered<Input>::Range{.end = kSizes.size()})}};
  }

  Shares opening(std::uint64_t end) { return runs_are_slow_ ? Shares{} : Shares{blind_until(end)}; }

  // Long enough to stop a quadratic solution, at a fraction of what a case costs whose sizes are millions.
  Shares one_long_case() {
    constexpr int kSize = 40000;
    if (runs_are_slow_ || jury_.game.directed || !uses("growth") || !jury_.spec.conventions.reference_is_fast)
      return {};
    const auto at = [this](std::uint64_t) {
      const RandomShape shape{kSize, kSize, RandomShape::Values::uniform};
      return Proposal<Input>{jury_.inputs.sources().random(shape, request_.options.own_seed())};
    };
    return {{"growth", std::make_shared<Numbered<Input>>(at, Numbered<Input>::Range{.end = 1})}};
  }

  // Not where a blind case may be dear, nor for a guess that has yet to be widened.
  Shares longer_opening() {
    constexpr std::size_t kDearText = 100000;
    if (jury_.game.directed) return {blind_until(kOpeningOfAGame)};
    if (runs_are_slow_ || longest_text_ > kDearText || jury_.inputs.sources().can_be_widened()) return {};
    return {blind_until(kLongOpening)};
  }

  Shares all_in_turn() {
    const auto is_used = [&](const std::string& means) { return means != "coverage" && uses(means.c_str()); };
    if (std::ranges::any_of(kMeans, is_used)) {
      const bool traces = uses("coverage");
      side_by_side({[&] { traces ? trace_the_subject() : void(); },
                    [&] { instruments_.reference = traces ? if_telling(referee_.answers().tracer()) : nullptr; },
                    [&] { make_the_context(); }});
    }
    if (runs_are_slow_) instruments_.cost_of_a_run += kCostOfASlowRun;
    if (!context_) return {blind_until(kUnlimited, kOpening)};
    context_->runs_are_slow = runs_are_slow_;
    seed_the_corpus();
    growth_ = std::make_shared<strategies::Growth>(context_);
    const Parts parts = parts_for_the_problem();
    const strategies::Ingredients to_mutate_with = ingredients();
    Shares shares{
        {"designs", strategies::designs(context_, Magnitudes::small), parts.small_designs},
        {"mutation", strategies::mutation(context_, to_mutate_with, Magnitudes::small), parts.small_mutation},
        {"growth", growth_, parts.growth},
        {"blind", later_blind_draws(), parts.blind},
        {"designs", strategies::designs(context_), parts.designs},
        {"mutation", strategies::mutation(context_, to_mutate_with), parts.mutation},
        {"edges", strategies::edges(context_, probe(), cost_of_an_answer()), parts.edges},
        {"edges", strategies::steps(context_, probe(), cost_of_an_answer()), parts.steps},
        {"collisions", strategies::collisions(context_, hash_tables()), parts.collisions, kHeadStartOfSmallCases}};
    std::erase_if(shares, [&](const Share<Input>& share) { return share.parts == 0 || !uses(share.name.c_str()); });
    return shares;
  }

  [[nodiscard]] Parts parts_for_the_problem() const {
    if (jury_.game.directed) return kPartsOfAGame;
    return context_->designer.length_at(choices::Designer::kFullSize) > kLongCase ? Parts{} : kPartsWithoutLongCases;
  }

  // Where legal cases are so rare that the opening met few, each is worth keeping.
  strategies::InputStrategy later_blind_draws() {
    auto blind = blind_until(kUnlimited, context_->round_size()).strategy;
    if (earliest_.size() >= kSeeds || runs_are_slow_) return blind;
    const auto at = [blind](std::uint64_t place) { return blind->propose(place); };
    return std::make_shared<strategies::Learning>(context_, at, context_->round_size());
  }

  void seed_the_corpus() {
    const Sources& sources = jury_.inputs.sources();
    std::vector<Observed<Input>> seeds;
    for (const Sample& sample : jury_.inputs.samples()) seeds.push_back({.input = sample.input});
    for (const auto& entry : earliest_) {
      if (entry.first > samples()) seeds.push_back({.input = entry.second});
    }
    parallel_for(request_.options.jobs, seeds.size(), [&](std::size_t i) {
      const Input known = std::exchange(seeds[i].input, {});
      if (known.text().size() > kLongestSeed) return;
      const Input input = known.maker() == context_->maker.get() ? known : sources.in_widest(known.text());
      if (auto revealed = sources.domain.is_legal(input) ? watcher_.look_at(input) : std::nullopt)
        seeds[i] = {i, input, std::move(*revealed)};
    });
    context_->learn(seeds);
  }

  [[nodiscard]] strategies::Ingredients ingredients() const {
    Constants constants = constants_in({request_.source ? request_.source->file : "", jury_.spec.reference.file});
    const Sources& sources = jury_.inputs.sources();
    return {
        .numbers = std::move(constants.numbers),
        .reword = [&sources, words = std::move(constants.words)](const Input& parent, const Input& other, Rng& rng) {
          return sources.in_widest(reworded(parent.text(), other.text(), words, rng));
        }};
  }

  [[nodiscard]] strategies::Probe probe() const {
    return [this](const Input& input) {
      Answer answer = jury_.domain().is_legal(input) ? referee_.answers().answer(input) : Answer{};
      return answer.is_known() ? std::optional(std::move(answer.text)) : std::nullopt;
    };
  }

  [[nodiscard]] std::vector<HashTable> hash_tables() const {
    if (!request_.source || !adapter_->has_source) return {};
    const std::string source = read_file(request_.source->file);
    const judge::HashTableSigns& signs = adapter_->hash_tables;
    std::vector<HashTable> tables;
    for (const auto& [table, words] :
         {std::pair(HashTable::prime_buckets, &signs.prime_buckets), std::pair(HashTable::python_dict, &signs.dicts),
          std::pair(HashTable::python_set, &signs.sets)}) {
      if (std::ranges::any_of(*words, [&](std::string_view word) { return contains(source, word); }))
        tables.push_back(table);
    }
    return tables;
  }

  const Referee& referee_;
  const Jury& jury_;
  const SearchRequest& request_;
  const judge::Adapter* adapter_ = nullptr;  // The subject's.
  Instruments instruments_;
  Watcher watcher_;

  std::uint64_t next_blind_ = 0;
  double quickest_run_ = kForever;
  std::size_t longest_text_ = 0;
  std::map<std::uint64_t, Input> earliest_;  // The first short cases that ran through.
  bool has_traced_the_subject_ = false;
  std::atomic<bool> runs_are_slow_{false};
  strategies::SharedContext context_;
  std::shared_ptr<strategies::Growth> growth_;
};

}  // namespace

Searched search_subject(const Referee& referee, const SearchRequest& request) {
  return ProgramSearch(referee, request, true).run();
}

std::vector<Input> explore_reference(const Jury& jury, const CampaignOptions& options) {
  const Referee referee(jury, conductor_of([&jury](const Input& input) {
                          Answer answer = jury.answers().answer(input);
                          return answer.is_known() ? std::optional(std::move(answer.text)) : std::nullopt;
                        }));
  return ProgramSearch(referee, {options}, false).run().corpus;
}

}  // namespace rulefuzz::jobs
