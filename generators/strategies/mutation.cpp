// New cases from those of the corpus.
#include "generators/choices/mutate.hpp"
#include "generators/choices/reshape.hpp"
#include "generators/strategies/strategies.hpp"

namespace rulefuzz::strategies {
namespace {

Input edited(const Input& parent, const Corpus& corpus, const Ingredients& ingredients, Rng& rng) {
  using choices::Growth;
  // Where there is no number to change, the words get those turns.
  const auto is_number = [](const choices::Choice& choice) { return choice.role == choices::Role::number; };
  const bool has_numbers = std::ranges::any_of(parent.tape().choices, is_number);
  const int drawn = rng.below(100);
  if (drawn < 20) return choices::mutate(parent, Growth::same, rng);
  if (drawn < 32) return choices::mutate(parent, Growth::more, rng);
  if (drawn < 38) return choices::mutate(parent, Growth::less, rng);
  if (drawn < 46) return choices::stretched(parent, rng);
  if (drawn < 74 && has_numbers) return choices::renumbered(parent, ingredients.numbers, rng);
  const Input& other = rng.percent(30) || corpus.empty() ? parent : corpus.pick(rng);
  if (!ingredients.reword || (drawn >= 74 && drawn < 87)) return choices::spliced(parent, other, rng);
  return ingredients.reword(parent, other, rng);
}

Input bred(const Corpus& corpus, const Ingredients& ingredients, Rng& rng) {
  constexpr int kMostTries = 6;
  if (Input aimed = rng.percent(25) ? corpus.near_misses.aim(rng) : Input()) return aimed;
  const bool starts_afresh = ingredients.fresh_case && (corpus.empty() || rng.percent(15));
  Input child = starts_afresh ? ingredients.fresh_case(rng.next()) : corpus.empty() ? Input() : corpus.pick(rng);
  int edits = child.maker() != nullptr ? rng.pick(std::array{1, 1, 1, 2, 3}) : 0;
  for (int tries = 0; tries < kMostTries && edits > 0; ++tries) {
    Input next = edited(child, corpus, ingredients, rng);
    if (!next || next.text() == child.text()) continue;
    child = std::move(next);
    --edits;
  }
  return child;
}

}  // namespace

InputStrategy mutation(const SharedContext& context, Ingredients ingredients, Magnitudes magnitudes) {
  const bool is_small = magnitudes == Magnitudes::small;
  const auto at = [context, is_small, ingredients = std::move(ingredients)](std::uint64_t index) {
    Rng rng = context->rng(is_small ? 6 : 1, index);
    const Input child = bred(context->corpus, ingredients, rng);
    return Proposal<Input>{is_small ? choices::with_small_numbers(child, rng) : child};
  };
  return std::make_shared<Learning>(context, at, context->round_size());
}

}  // namespace rulefuzz::strategies
