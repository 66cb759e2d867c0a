#include "generators/strategies/strategies.hpp"

namespace rulefuzz::strategies {

Context::Context(std::shared_ptr<const choices::Maker> widest, std::uint64_t own_seed)
    : maker(std::move(widest)), designer(maker), seed(own_seed) {}

void Context::learn(const std::vector<Observed<Input>>& cases) {
  constexpr std::size_t kLongestKept = 600;  // Choices.
  for (const Observed<Input>& one : cases) {
    if (one.input.maker() != nullptr && one.input.tape().choices.size() <= kLongestKept)
      corpus.add(one.input, one.revealed);
  }
  corpus.settle();
}

InputStrategy designs(const SharedContext& context) {
  constexpr std::uint64_t kDesignsToATinyOne = 4;
  const auto at = [context](std::uint64_t index) -> Proposal<Input> {
    const bool is_slow = context->runs_are_slow;
    if (!is_slow && index % kDesignsToATinyOne == 0) return {context->designer.tiny(index / kDesignsToATinyOne)};
    Rng rng = context->rng(0, index);
    const choices::Number most =
        rng.pick(is_slow ? std::array{8, 15, 15, 40, 40, 100, 100, 400} : std::array{4, 6, 8, 8, 15, 15, 40, 100});
    const choices::Number size = rng.between(most / 2, most);
    return {context->designer.make(choices::any_design(rng.next()), size)};
  };
  return std::make_shared<Learning>(context, at, context->round_size());
}

}  // namespace rulefuzz::strategies
