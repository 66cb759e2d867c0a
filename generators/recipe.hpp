// What the directed generators share: RapidCheck draws the recipe of a case, and a seed fills it in.
#pragma once

#include <rapidcheck.h>

#include <array>

#include "rulefuzz/engine/random.hpp"

namespace rulefuzz::generators {

/// Calls `make(digits, rng)`, with digit i below `counts[i]`. One draw of several small numbers costs a fifth of as
/// many draws, which counts at a million lines a second.
template <class Make>
auto from_recipe(const std::vector<int>& counts, const Make& make) {
  int combinations = 1;
  for (const int count : counts) combinations *= count;
  // RapidCheck narrows ranges at small sizes; these mixes want the whole range from the first case.
  const rc::Gen<int> recipes = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, combinations));
  const rc::Gen<std::uint64_t> seeds = [](const rc::Random& random, int /*size*/) {
    return rc::shrinkable::just(rc::Random(random).next());
  };
  return rc::gen::map(rc::gen::pair(recipes, seeds), [=](std::pair<int, std::uint64_t> drawn) {
    std::array<int, 6> digits{};
    // The first is the highest digit, so that RapidCheck shrinks it first.
    for (std::size_t i = counts.size(); i-- > 0; drawn.first /= counts[i]) digits.at(i) = drawn.first % counts[i];
    return make(digits, Rng(drawn.second));
  });
}

/// RapidCheck's size is the index of the case. The first cases are all small.
template <class Case>
rc::Gen<Case> small_at_first(rc::Gen<Case> small, rc::Gen<Case> any) {
  constexpr int kOpeningCases = 24;
  return rc::gen::withSize(
      [small = std::move(small), any = std::move(any)](int size) { return size < kOpeningCases ? small : any; });
}

}  // namespace rulefuzz::generators
