#include "tools/suites/full_size.hpp"

#include <array>
#include <bit>
#include <map>
#include <span>

#include "generators/choices/fitting.hpp"
#include "generators/choices/mutate.hpp"
#include "generators/choices/patterns.hpp"
#include "generators/choices/reshape.hpp"
#include "rulefuzz/engine/seen_set.hpp"
#include "rulefuzz/engine/workers.hpp"
#include "tools/suites/dependence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

using choices::Design;
using choices::Number;

constexpr std::size_t kDesigns = 120;
constexpr std::size_t kDesignsAskedAboutParts = 40;
constexpr Number kScreeningSize = 300;

// That of its largest number. Where it has none, the length counts.
std::pair<double, std::size_t> magnitude_of(const std::string& answer) {
  double most = 0;
  for (const std::string_view word : words_of(answer))
    most = std::max(most, std::abs(number_in<double>(word).value_or(0)));
  return {most, answer.size()};
}

std::optional<LargeCase> with_answer(const Jury& jury, const Input& input) {
  Answer answer = jury.domain().is_legal(input) ? jury.answers().answer(input) : Answer{};
  return answer.is_known() ? std::optional(LargeCase{input, std::move(answer.text)}) : std::nullopt;
}

struct Sketch {
  Design design;
  std::uint64_t identity = 0;  // 0 if it is not legal, or fails the reference.
  std::pair<double, std::size_t> answer = {};
  Work work = 0;
  int parts = 0;
  std::string purpose = "is a design at full size";
};

class FullSize {
 public:
  FullSize(const Jury& jury, const std::shared_ptr<const choices::Maker>& maker, const SuiteOptions& options)
      : jury_(jury), options_(options), designer_(maker, options.max_size.value_or(choices::Designer::kFullSize)) {}

  std::vector<LargeCase> choose(std::size_t count, const std::vector<LargeCase>& known) {
    screen(std::max(kDesigns, count));
    if (screened_.empty()) return {};
    add(largest_answer(known), "has the largest answer that was found");
    std::vector<Sketch> wanted{std::ranges::max(screened_, {}, &Sketch::work),
                               std::ranges::max(screened_, {}, &Sketch::parts)};
    wanted[0].purpose = "is the costliest design for the reference";
    wanted[1].purpose = kUsesEveryPart;
    std::ranges::copy(screened_, std::back_inserter(wanted));
    const std::size_t most = std::min(wanted.size(), 3 * count);
    for (std::size_t next = 0; next < most && cases_.size() < count;) {
      for (auto& large : grown(std::span(wanted).subspan(next, std::min(most - next, count - cases_.size()))))
        add(std::move(large), wanted[next++].purpose);
    }
    return std::move(cases_);
  }

 private:
  // A design whose link does not fit the problem gives the case of another.
  void screen(std::size_t count) {
    const std::vector<Design>& classics = designer_.classics();
    screened_.resize(count);
    parallel_for(options_.jobs, count, [&](std::size_t i) {
      const std::uint64_t seed = mix(options_.seed, i);
      Sketch& one = screened_[i];
      one.design = i < classics.size() ? classics[i]
                   : i % 3 == 0        ? choices::plain_design(seed)
                                       : choices::any_design(seed);
      const Input input = designer_.make(one.design, kScreeningSize);
      const Answer answer = jury_.domain().is_legal(input) ? jury_.answers().answer(input) : Answer{};
      if (answer.state == AnswerState::failed) return;
      one.identity = input.identity();
      one.answer = magnitude_of(answer.text);
      if (const auto tracer = jury_.answers().tracer()) one.work = tracer->run(input.text()).work;
      if (i < kDesignsAskedAboutParts && answer.is_known())
        one.parts = std::popcount(parts_that_count(jury_, input, answer.text));
    });
    SeenSet seen;
    std::erase_if(screened_, [&](const Sketch& one) { return one.identity == 0 || !seen.insert(one.identity); });
  }

  // Each goes by the longest case from before them all, so the number of workers changes nothing.
  std::vector<std::optional<LargeCase>> grown(std::span<const Sketch> sketches) {
    std::vector<std::optional<LargeCase>> all(sketches.size());
    parallel_for(options_.jobs, all.size(), [&](std::size_t i) {
      std::map<std::uint64_t, std::optional<LargeCase>> tried;
      choices::Fitting fitting(designer_, [&](const Input& input) {
        return (tried[input.identity()] = with_answer(jury_, input)).has_value();
      });
      if (const Input fitted = fitting.of(sketches[i].design, {}, longest_))
        all[i] = std::move(tried.at(fitted.identity()));
    });
    throw_if_interrupted();
    for (const std::optional<LargeCase>& large : all) {
      if (large && (!longest_ || large->input.tape().choices.size() > longest_.tape().choices.size()))
        longest_ = large->input;
    }
    return all;
  }

  void add(std::optional<LargeCase> large, const std::string& purpose) {
    if (!large || !seen_.insert(large->input.identity())) return;
    large->purpose = purpose;
    cases_.push_back(std::move(*large));
  }

  // The best designs are grown, and the best of all is then edited for as long as its answer rises.
  std::optional<LargeCase> largest_answer(const std::vector<LargeCase>& known) {
    constexpr std::size_t kDesignsGrown = 4;
    constexpr std::size_t kMostLabels = 6;
    constexpr std::size_t kChoicesToEdit = 200000;
    constexpr std::size_t kMostEdits = 600;
    std::optional<LargeCase> best;
    const auto offer = [&](std::optional<LargeCase> other) {
      if (other && (!best || magnitude_of(other->answer) > magnitude_of(best->answer))) best = std::move(other);
    };
    std::vector<Sketch> ranked = screened_;
    std::ranges::stable_sort(ranked, std::greater{}, &Sketch::answer);
    std::ranges::for_each(grown(std::span(ranked).first(std::min(ranked.size(), kDesignsGrown))), offer);
    std::ranges::for_each(known, offer);
    if (!best || best->input.maker() == nullptr) return best;

    const std::vector<choices::Label> labels = choices::labels_with_values(best->input.tape().choices);
    for (std::size_t i = 0; i < std::min(labels.size(), kMostLabels); ++i) {
      std::set<choices::Label> others(labels.begin(), labels.end());
      others.erase(labels[i]);
      constexpr std::array kPatterns{choices::Pattern::highest, choices::Pattern::lowest};
      std::array<std::optional<LargeCase>, kPatterns.size()> extremes;
      parallel_for(options_.jobs, kPatterns.size(), [&](std::size_t end) {
        extremes.at(end) =
            with_answer(jury_, choices::with_design(best->input, {.pattern = kPatterns.at(end)}, others));
      });
      std::ranges::for_each(extremes, offer);
    }
    Rng rng(mix(options_.seed, 6));
    for (std::size_t edits = std::min(kMostEdits, kChoicesToEdit / (1 + best->input.tape().choices.size())); edits > 0;
         --edits) {
      throw_if_interrupted();
      offer(with_answer(jury_, edits % 2 == 0 ? choices::mutate(best->input, choices::Growth::same, rng)
                                              : choices::renumbered(best->input, {}, rng)));
    }
    return best;
  }

  const Jury& jury_;
  const SuiteOptions& options_;
  choices::Designer designer_;
  std::vector<Sketch> screened_;
  Input longest_;
  std::vector<LargeCase> cases_;
  SeenSet seen_;
};

}  // namespace

std::vector<LargeCase> full_size_cases(const Jury& jury, std::size_t count, const std::vector<LargeCase>& known,
                                       const SuiteOptions& options) {
  const auto maker = count == 0 ? nullptr : jury.inputs.sources().widest_maker();
  return maker ? FullSize(jury, maker, options).choose(count, known) : std::vector<LargeCase>{};
}

}  // namespace rulefuzz::jobs
