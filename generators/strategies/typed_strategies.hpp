// Lets the strategies serve a case type of its own.
#pragma once

#include "generators/choices/codec.hpp"
#include "generators/strategies/strategies.hpp"
#include "rulefuzz/engine/budget.hpp"
#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz::strategies {

template <class Case>
class Translated final : public Strategy<Case> {
 public:
  Translated(InputStrategy inner, choices::Codec<Case> codec) : inner_(std::move(inner)), codec_(std::move(codec)) {}

  Round next_round() override { return inner_->next_round(); }

  [[nodiscard]] Proposal<Case> propose(std::uint64_t place) const override {
    const auto [input, index, cost] = inner_->propose(place);
    return {.input = input && *input ? std::optional(codec_.decode(*input)) : std::nullopt,
            .cost = kCostOfAnEdit + cost};
  }

  void observe(std::vector<Observed<Case>> cases) override {
    std::vector<Observed<Input>> inputs;
    for (Observed<Case>& one : cases) {
      if (Input input = codec_.encode(one.input)) inputs.push_back({one.place, input, std::move(one.revealed)});
    }
    inner_->observe(std::move(inputs));
  }

 private:
  static constexpr Work kCostOfAnEdit = 4;  // In process, a draw and a run each count 1.

  InputStrategy inner_;
  choices::Codec<Case> codec_;
};

/// Beside the stream's kPartsOfTheStream. With 0, one is left out.
struct Parts {
  std::uint64_t mutation = 0;
  std::uint64_t designs = 0;
  std::uint64_t inflation = 0;
  std::uint64_t substitution = 0;
};

/// What one search hands on to the next.
struct Memory {
  std::vector<Input> recalled;
  SharedContext latest;  // Null until a search has come to its strategies.
};

/// Call it once the domain has its generator.
template <class Case>
void add_strategies(Domain<Case>& domain, const choices::Codec<Case>& codec, Parts parts,
                    const std::shared_ptr<Memory>& memory = nullptr) {
  const auto fresh_case = [codec, draw = domain.generator.draw](std::uint64_t seed) {
    constexpr std::uint64_t kFirst = 50;  // The opening has the largest cases.
    constexpr std::uint64_t kCount = 1000;
    return codec.encode(draw(seed, kFirst + seed % kCount));
  };
  domain.strategies = [codec, parts, fresh_case, memory](std::uint64_t seed) {
    const auto context = std::make_shared<Context>(
        codec.maker, memory && !memory->recalled.empty() ? mix(seed, memory->recalled.back().identity()) : seed);
    const auto typed = [&](InputStrategy inner) { return std::make_shared<Translated<Case>>(std::move(inner), codec); };
    std::vector<Share<Case>> shares{{"designs", typed(designs(context)), parts.designs},
                                    {"mutation", typed(mutation(context, {.fresh_case = fresh_case})), parts.mutation},
                                    {"inflation", typed(inflation(context)), parts.inflation},
                                    {"substitution", typed(substitution(context)), parts.substitution}};
    if (memory) {
      memory->latest = context;
      shares.insert(shares.begin(), {"recall", typed(recall(context, memory->recalled)), kUnlimited});
    }
    std::erase_if(shares, [](const Share<Case>& share) { return share.parts == 0; });
    return shares;
  };
}

}  // namespace rulefuzz::strategies
