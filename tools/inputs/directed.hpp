// What a game may know of its inputs beyond their description.
#pragma once

#include "generators/choices/codec.hpp"
#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz {

using choices::Input;

struct Trait {
  std::string name;
  std::function<bool(const Input&)> holds;
};

/// For `gen --random`.
struct RandomShape {
  enum class Values { swarm, uniform, sparse, few };
  int min_size = 1;
  int max_size = 0;  // 0: the problem's own.
  Values values = Values::swarm;
};

/// Cases chosen with a knowledge of the game.
struct Directed {
  std::function<Input(std::uint64_t seed, std::uint64_t index)> case_at;
  std::function<std::optional<Input>(const Input& best, std::uint64_t seed)> draw_smaller;
  std::function<std::uint64_t(const Input& best)> fresh_tries;
  bool wanders = true;
  std::function<Input(const RandomShape&, Rng&)> random;
};

template <class Case>
Directed directed_by(const Domain<Case>& domain, const choices::Codec<Case>& codec) {
  return {[=](std::uint64_t seed, std::uint64_t index) { return codec.encode(domain.case_at(seed, index)); },
          [=](const Input& best, std::uint64_t seed) {
            const std::optional<Case> smaller = domain.draw_smaller(codec.decode(best), seed);
            return smaller ? std::optional(codec.encode(*smaller)) : std::nullopt;
          },
          [=](const Input& best) { return domain.fresh_tries(codec.decode(best)); }, !domain.last_resorts.empty()};
}

}  // namespace rulefuzz
