// The strategies that serve any maker. They take turns in a search, and share what they learn through a corpus.
#pragma once

#include "generators/choices/designer.hpp"
#include "generators/strategies/corpus.hpp"
#include "generators/strategies/leads.hpp"

namespace rulefuzz::strategies {

/// What the strategies of one search have in common.
struct Context {
  Context(std::shared_ptr<const choices::Maker> widest, std::uint64_t own_seed);

  std::shared_ptr<const choices::Maker> maker;
  choices::Designer designer;
  std::uint64_t seed;
  Corpus corpus;
  Leads leads;
  std::function<bool(const Input&)> is_legal = [](const Input& input) { return static_cast<bool>(input); };
  /// Each run is dear even on a tiny case. So rounds are short, and cases are larger.
  bool runs_are_slow = false;

  [[nodiscard]] std::uint64_t round_size() const { return runs_are_slow ? 4 : 64; }
  [[nodiscard]] Rng rng(std::uint64_t purpose, std::uint64_t index) const {
    return Rng(mix(mix(seed, purpose), index));
  }
  /// Offers the cases to the corpus.
  void learn(const std::vector<Observed<Input>>& cases);
};

using SharedContext = std::shared_ptr<Context>;
using InputStrategy = std::shared_ptr<Strategy<Input>>;

/// Watched rounds, whose cases depend on their number and on the corpus, and go into that.
class Learning : public Numbered<Input> {
 public:
  Learning(SharedContext context, std::function<Proposal<Input>(std::uint64_t)> at, std::uint64_t round_size,
           std::uint64_t count = std::numeric_limits<std::uint64_t>::max())
      : Numbered(std::move(at), {.end = count, .round = {.cases = round_size, .is_watched = true}}),
        context_(std::move(context)) {}

  void observe(std::vector<Observed<Input>> cases) override { context_->learn(cases); }

 protected:
  SharedContext context_;
};

/// For a strategy that does not suit every problem: while its rounds give no case, it offers ever fewer of them.
class Retiring final : public Learning {
 public:
  using Learning::Learning;
  Round next_round() override;
  void observe(std::vector<Observed<Input>> cases) override;

 private:
  int rest_ = 0;
  int last_rest_ = 0;
};

/// Many programs take time by the size of a number. A share of its own keeps such runs from crowding out the others.
enum class Magnitudes { any, small };

/// Small cases with a design, and the tiniest cases in order.
InputStrategy designs(const SharedContext& context, Magnitudes magnitudes = Magnitudes::any);

/// These cases, so that the corpus learns from them again.
InputStrategy recall(const SharedContext& context, const std::vector<Input>& cases);

/// Cases of the corpus, with their parts repeated up to the bounds.
InputStrategy inflation(const SharedContext& context);

/// Where the code compared a part of a case with something else, the case with that in its place.
InputStrategy substitution(const SharedContext& context);

/// What mutation may draw on beyond the corpus. All of it is optional.
struct Ingredients {
  std::vector<choices::Number> numbers;
  std::function<Input(std::uint64_t seed)> fresh_case = {};
  /// An edit of the text, which may take a part of the other case.
  std::function<Input(const Input& parent, const Input& other, Rng&)> reword = {};
};
InputStrategy mutation(const SharedContext& context, Ingredients ingredients, Magnitudes magnitudes = Magnitudes::any);

/// The right answer to a case, if it is legal and has one.
using Probe = std::function<std::optional<std::string>(const Input&)>;
/// Cases on the edge of a stock answer, such as "no" or -1. Their values only just fit each other, which leaves a
/// greedy or careless solution no slack.
InputStrategy edges(const SharedContext& context, Probe probe, Work cost_of_a_probe);

/// Cases on both sides of a step of the answer, far out in a wide range. A root or a quotient that is taken in floating
/// point is off by one only there.
InputStrategy steps(const SharedContext& context, Probe probe, Work cost_of_a_probe);

}  // namespace rulefuzz::strategies
