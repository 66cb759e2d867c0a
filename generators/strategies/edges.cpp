// Takes a case of the corpus, and moves the numbers of one label from one extreme toward the other, one at a time, for
// as long as the answer is not that of the other.
#include <numeric>

#include "generators/choices/draft.hpp"
#include "generators/strategies/strategies.hpp"

namespace rulefuzz::strategies {
namespace {

using choices::Choice;
using choices::Number;

constexpr std::size_t kMostMoved = 12;
constexpr int kMostHalvings = 10;

// The places of the numbers that share a label with one of them, in any order.
std::vector<std::size_t> numbers_alike(const std::vector<Choice>& all, Rng& rng) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (all[at].role == choices::Role::number && all[at].low < all[at].high) places.push_back(at);
  }
  if (places.empty()) return places;
  std::erase_if(places, [&, label = all[rng.pick(places)].label](std::size_t at) { return all[at].label != label; });
  rng.shuffle(places);
  return places;
}

// A kept case is mostly the plainest of its kind, with many values alike.
Input scattered(const Input& input, Rng& rng) {
  const auto reach = rng.pick(std::array<Number, 3>{4, 10, 30});
  choices::Draft draft(input);
  for (std::size_t at = 0; const Choice& choice : input.tape().choices) {
    const auto within = [&](Number value) { return std::clamp(value, choice.low, choice.high); };
    if (choice.role == choices::Role::number) draft[at] = rng.between(within(-reach), within(reach));
    ++at;
  }
  const Input other = draft.make();
  return other ? other : input;
}

// Far enough to outweigh the whole case. The bounds themselves could be too much for a brute force.
Number reach_within(const std::vector<Choice>& all) {
  double sum = 2;
  for (const Choice& choice : all) sum += std::abs(static_cast<double>(choice.value));
  return static_cast<Number>(std::min(4 * sum, 1e18));
}

class EdgeWalk {
 public:
  EdgeWalk(const Probe& probe, const Input& start, bool goes_down)
      : probe_(probe),
        choices_(start.tape().choices),
        draft_(start),
        reach_(reach_within(choices_)),
        goes_down_(goes_down) {}

  /// Empty unless the far side has a usual answer, and the near side another.
  Input walk(const std::vector<std::size_t>& places, const Corpus& corpus) {
    for (const std::size_t at : places) draft_[at] = extreme(at, goes_down_);
    stock_ = answer();
    if (!stock_ || !corpus.is_usual(*stock_)) return {};
    for (const std::size_t at : places) draft_[at] = extreme(at, !goes_down_);
    if (!is_on_the_near_side()) return {};
    for (const std::size_t at : places) advance(at);
    return draft_.make();
  }

  std::uint64_t probes = 0;

 private:
  [[nodiscard]] Number extreme(std::size_t at, bool is_low) const {
    return std::clamp(is_low ? -reach_ : reach_, choices_[at].low, choices_[at].high);
  }

  std::optional<std::string> answer() {
    ++probes;
    return probe_(draft_.make());
  }

  bool is_on_the_near_side() { return answer().value_or(*stock_) != *stock_; }

  void advance(std::size_t at) {
    Number near = draft_[at];
    Number far = draft_[at] = extreme(at, goes_down_);
    if (is_on_the_near_side()) return;
    for (int halvings = 0; halvings < kMostHalvings && choices::distance_between(near, far) > 1; ++halvings) {
      const Number middle = draft_[at] = std::midpoint(near, far);
      (is_on_the_near_side() ? near : far) = middle;
    }
    draft_[at] = near;
  }

  const Probe& probe_;
  const std::vector<Choice>& choices_;
  choices::Draft draft_;
  Number reach_;
  bool goes_down_;
  std::optional<std::string> stock_;
};

}  // namespace

InputStrategy edges(const SharedContext& context, Probe probe, Work cost_of_a_probe) {
  const auto at = [context, probe = std::move(probe), cost_of_a_probe](std::uint64_t index) -> Proposal<Input> {
    Rng rng = context->rng(3, index);
    const Corpus& corpus = context->corpus;
    const Input start = rng.percent(50) ? scattered(corpus.pick(rng), rng) : corpus.pick(rng);
    const std::vector<std::size_t> places = numbers_alike(start.tape().choices, rng);
    if (places.empty() || places.size() > kMostMoved) return {};
    EdgeWalk walk(probe, start, rng.percent(50));
    const Input input = walk.walk(places, corpus);
    return {.input = input, .cost = walk.probes * cost_of_a_probe};
  };
  return std::make_shared<Retiring>(context, at, context->round_size() / 4);
}

}  // namespace rulefuzz::strategies
