// Makes a domain's generator from a RapidCheck one.
#pragma once

#include <rapidcheck/Gen.h>
#include <rapidcheck/GenerationFailure.h>
#include <rapidcheck/Random.h>
#include <rapidcheck/Shrinkable.h>

#include "rulefuzz/engine/domain.hpp"
#include "rulefuzz/engine/random.hpp"

namespace rulefuzz {

/// How RapidCheck's size follows the index of the case.
enum class Sizes {
  cycle,  // 0 to 100, again and again.
  grow,   // The index itself, for generators that plan their own course.
};

template <class Case>
Generator<Case> from_rapidcheck(rc::Gen<Case> gen, Sizes sizes = Sizes::cycle) {
  const auto drawn = [gen = std::move(gen), sizes](std::uint64_t seed, std::uint64_t index) {
    const std::uint64_t size =
        sizes == Sizes::cycle ? index % (rc::kNominalSize + 1) : std::min<std::uint64_t>(index, 1U << 30);
    return gen(rc::Random(mix(mix(seed, 0), index)), static_cast<int>(size));
  };
  const auto shrink = [drawn](std::uint64_t seed, std::uint64_t index, Gate<Case>& gate) {
    auto candidates = drawn(seed, index).shrinks();
    while (auto candidate = candidates.next()) {
      try {
        if (gate.attempt(candidate->value())) candidates = candidate->shrinks();
      } catch (const rc::GenerationFailure&) {
        continue;  // A filter refused this shrink; the next may pass.
      }
    }
  };
  return {[drawn](std::uint64_t seed, std::uint64_t index) { return drawn(seed, index).value(); }, shrink};
}

}  // namespace rulefuzz
