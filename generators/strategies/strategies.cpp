#include "generators/strategies/strategies.hpp"
#include "generators/choices/reshape.hpp"

namespace rulefuzz::strategies {

Context::Context(std::shared_ptr<const choices::Maker> widest, std::uint64_t own_seed)
    : maker(std::move(widest)), designer(maker), seed(own_seed) {}

void Context::learn(const std::vector<Observed<Input>>& cases) {
  constexpr std::size_t kLongestKept = 600;  // Choices.
  for (const Observed<Input>& one : cases) {
    if (one.input.maker() == nullptr || one.input.tape().choices.size() > kLongestKept) continue;
    const Novelty novelty = corpus.add(one.input, one.revealed);
    leads.add(one.input, one.revealed.mismatches, novelty);
  }
  corpus.settle();
}

Round Retiring::next_round() { return context_->corpus.empty() || rest_-- > 0 ? Round{} : Learning::next_round(); }

void Retiring::observe(std::vector<Observed<Input>> cases) {
  rest_ = last_rest_ = cases.empty() ? last_rest_ + 1 : 0;
  Learning::observe(std::move(cases));
}

InputStrategy designs(const SharedContext& context, Magnitudes magnitudes) {
  constexpr std::uint64_t kDesignsToATinyOne = 4;
  const auto at = [context, is_small = magnitudes == Magnitudes::small](std::uint64_t index) -> Proposal<Input> {
    const bool is_slow = context->runs_are_slow;
    if (!is_slow && !is_small && index % kDesignsToATinyOne == 0)
      return {context->designer.tiny(index / kDesignsToATinyOne)};
    Rng rng = context->rng(is_small ? 5 : 0, index);
    const choices::Number most =
        rng.pick(is_slow ? std::array{8, 15, 15, 40, 40, 100, 100, 400} : std::array{4, 6, 8, 8, 15, 15, 40, 100});
    const choices::Number size = rng.between(most / 2, most);
    const Input designed = context->designer.make(choices::any_design(rng.next()), size);
    return {is_small ? choices::with_small_numbers(designed, rng) : designed};
  };
  return std::make_shared<Learning>(context, at, context->round_size());
}

InputStrategy recall(const SharedContext& context, const std::vector<Input>& cases) {
  const auto at = [cases](std::uint64_t index) { return Proposal<Input>{cases[index]}; };
  return std::make_shared<Learning>(context, at, cases.size(), cases.size());
}

InputStrategy inflation(const SharedContext& context) {
  constexpr choices::Number kMostValues = 100000;
  constexpr std::size_t kChoicesToAUnitOfWork = 250;
  const auto at = [context](std::uint64_t index) -> Proposal<Input> {
    if (context->corpus.empty()) return {};
    Rng rng = context->rng(2, index);
    const Input& small = context->corpus.pick(rng);
    const Input large = choices::inflated(small, kMostValues >> rng.pick(std::array{0, 3, 3, 8}), rng);
    return {.input = large, .cost = large ? large.tape().choices.size() / kChoicesToAUnitOfWork : 0};
  };
  return std::make_shared<Numbered<Input>>(at, Numbered<Input>::Range{.round = {.cases = 2}});
}

}  // namespace rulefuzz::strategies
