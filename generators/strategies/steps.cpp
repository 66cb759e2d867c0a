// Takes a case of the corpus, makes one of its numbers large, and bisects for the nearest value that changes the
// answer.
#include <numeric>

#include "generators/choices/draft.hpp"
#include "generators/strategies/strategies.hpp"

namespace rulefuzz::strategies {
namespace {

using choices::Number;

// Below this, blind draws come by every step.
constexpr Number kWideRange = 1000000;
// With more numbers, a rounding error in one of them seldom decides the answer.
constexpr std::size_t kMostWideNumbers = 8;

std::vector<std::size_t> wide_numbers_in(const Input& input) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; const choices::Choice& choice : input.tape().choices) {
    if (choice.role == choices::Role::number && choice.high - choice.simplest() >= kWideRange) places.push_back(at);
    ++at;
  }
  return places;
}

class StepSearch {
 public:
  StepSearch(const Probe& probe, const Input& start, std::size_t at)
      : probe_(probe), draft_(start), at_(at), floor_(start.tape().choices[at].simplest()) {}

  /// The lowest value down to which the answer stays that of `top`. Nothing if there is no flat stretch, or no step.
  std::optional<Number> foot_of(Number top) {
    constexpr Number kGallop = 64;
    const std::optional<std::string> flat = answer_at(top);
    if (!flat || answer_at(top - 1) != flat) return std::nullopt;
    Number same = top - 1;
    Number other = floor_;
    if (answer_at(other) == flat) return std::nullopt;
    for (Number reach = kGallop; reach < (top - floor_) / kGallop && other == floor_; reach *= kGallop)
      (answer_at(top - reach) == flat ? same : other) = top - reach;
    while (same - other > 1) {
      const Number middle = std::midpoint(other, same);
      (answer_at(middle) == flat ? same : other) = middle;
    }
    return same;
  }

  Input case_at(Number value) {
    draft_[at_] = value;
    return draft_.make();
  }

  std::uint64_t probes = 0;

 private:
  std::optional<std::string> answer_at(Number value) {
    ++probes;
    return probe_(case_at(value));
  }

  const Probe& probe_;
  choices::Draft draft_;
  std::size_t at_;
  Number floor_;
};

}  // namespace

InputStrategy steps(const SharedContext& context, Probe probe, Work cost_of_a_probe) {
  constexpr std::uint64_t kSides = 2;
  const auto at = [context, probe = std::move(probe), cost_of_a_probe](std::uint64_t index) -> Proposal<Input> {
    Rng rng = context->rng(7, index / kSides);
    const Input& start = context->corpus.pick(rng);
    const std::vector<std::size_t> places = wide_numbers_in(start);
    if (places.empty() || places.size() > kMostWideNumbers) return {};
    const std::size_t place = rng.pick(places);
    const choices::Choice& choice = start.tape().choices[place];
    const Number width = (choice.high - choice.simplest()) >> rng.pick(std::array{0, 0, 0, 3, 8});
    StepSearch search(probe, start, place);
    const std::optional<Number> foot = search.foot_of(choice.simplest() + rng.between(width / 2, width));
    const auto side = static_cast<Number>(index % kSides);
    // For the second side, the answers are known already.
    return {.input = foot ? search.case_at(*foot - side) : Input(),
            .cost = side == 0 ? search.probes * cost_of_a_probe : 0};
  };
  return std::make_shared<Retiring>(context, at, 2 * kSides);
}

}  // namespace rulefuzz::strategies
