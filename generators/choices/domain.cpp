#include "generators/choices/domain.hpp"

#include <rapidcheck.h>

#include "generators/choices/draw.hpp"
#include "generators/choices/enumerate.hpp"
#include "generators/choices/passes.hpp"
#include "rulefuzz/engine/rapidcheck.hpp"

namespace rulefuzz::choices {
namespace {

// The costly ones come last.
std::map<int, Mix> bound_mixes(const std::vector<Label>& sizes) {
  constexpr int kAllSizesLargest = kLargestCase - 1;
  std::map<int, Mix> mixes{{1, {.scale = 0, .flavour = Flavour::lowest}},
                           {8, {.scale = 1, .flavour = Flavour::highest, .least = 2}},
                           {18, {.scale = 3, .flavour = Flavour::lowest, .least = 3}},
                           {22, {.scale = 7, .flavour = Flavour::highest, .least = 8}},
                           {kAllSizesLargest, {.scale = 1, .largest = sizes, .flavour = Flavour::uniform}},
                           {kLargestCase, {.scale = 1, .largest = sizes, .flavour = Flavour::highest}}};
  for (int alone = 0; alone < std::min<int>(12, static_cast<int>(sizes.size())); ++alone)
    mixes[kAllSizesLargest - 1 - alone] = {.scale = 1, .largest = {sizes[alone]}};
  return mixes;
}

// RapidCheck narrows ranges at small sizes, and its size is the index of the case.
rc::Gen<Number> between(Number low, Number high) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

rc::Gen<Number> power_of_two(Number low, Number high) {
  return rc::gen::map(between(low, high), [](Number exponent) { return Number{1} << exponent; });
}

// The stream starts tiny, and reaches every bound within its opening. After that most cases are small, as they
// reveal the most for their cost, and a few are of any size.
rc::Gen<Mix> mixes(const std::vector<Label>& sizes) {
  const auto scales = rc::gen::weightedOneOf<Number>(
      {{150, between(2, 9)}, {40, between(8, 30)}, {8, power_of_two(5, 8)}, {2, power_of_two(8, 18)}});
  const auto seeds = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
  return rc::gen::withSize([=, bounds = bound_mixes(sizes)](int index) {
    const auto bound = bounds.find(index);
    const Mix start = bound != bounds.end() ? bound->second : Mix{.scale = 1 + index / 4};
    return rc::gen::apply(
        [start, index](std::uint64_t seed, Number scale, Number percentile) {
          Mix mix = start;
          mix.seed = seed;
          mix.scale = scale;
          mix.reaches_near_bounds = index >= kOpeningCases && percentile < 10;
          return mix;
        },
        seeds, index < kOpeningCases ? rc::gen::just(start.scale) : scales, between(0, 99));
  });
}

Pass<Input> for_made_inputs(const Pass<Input>& pass) {
  return {pass.name, [run = pass.run](Gate<Input>& gate) {
            if (gate.best().maker() != nullptr) run(gate);
          }};
}

// A failure can mostly be padded, so of a few cases below the best, the largest is the likeliest to fail.
std::optional<Input> draw_smaller(const Maker& maker, const Input& best, std::uint64_t seed) {
  const auto size_of = [](const Input& input) {
    const Measure measure = input.measure();
    return std::pair(measure.values, measure.letters);
  };
  const auto limit = size_of(best);
  const auto top_scale = std::clamp<Number>(static_cast<Number>(limit.first + limit.second) * 2 / 3, 2, 16);
  Rng rng(seed);
  Script script{.mix = Mix{}, .most_values = limit.first};
  if (rng.percent(60))
    script.mix->flavour = rng.pick(std::array{Flavour::tiny, Flavour::small, Flavour::small, Flavour::uniform});
  std::optional<Input> largest;
  std::pair<std::size_t, std::size_t> largest_size;
  for (int tries = maker.overhead() == 0 && rng.percent(85) ? 40 : 2; tries > 0; --tries) {
    script.mix->seed = rng.next();
    script.mix->scale = rng.between<Number>(1, top_scale);
    const Input fresh = maker.make(script);
    const auto size = size_of(fresh);
    if (size < limit && size >= largest_size) std::tie(largest, largest_size) = std::pair(fresh, size);
  }
  return largest;
}

}  // namespace

std::vector<std::uint64_t> bound_indices(const Maker& maker) {
  std::vector<std::uint64_t> indices;
  for (const auto& entry : bound_mixes(maker.sizes())) indices.push_back(static_cast<std::uint64_t>(entry.first));
  return indices;
}

Domain<Input> domain_of_edits() {
  Domain<Input> domain;
  domain.measure = &Input::measure;
  domain.identity = &Input::identity;
  domain.is_legal = [](const Input& input) { return static_cast<bool>(input); };
  domain.print = &Input::text;
  for (const auto& passes : {cutting_passes(), lowering_passes()})
    std::ranges::transform(passes, std::back_inserter(domain.passes), for_made_inputs);
  domain.last_resorts = {for_made_inputs({"wander", wander})};
  return domain;
}

Domain<Input> domain_of(const std::shared_ptr<const Maker>& maker) {
  Domain<Input> domain = domain_of_edits();
  domain.generator.draw = [maker, mix_at = from_rapidcheck(mixes(maker->sizes()), Sizes::grow).draw](
                              std::uint64_t seed, std::uint64_t index) {
    return draw_input(*maker, mix_at(seed, index));
  };
  domain.enumerator = enumerator_of(maker);
  domain.draw_smaller = [maker](const Input& best, std::uint64_t seed) { return draw_smaller(*maker, best, seed); };
  domain.fresh_tries = [](const Input& best) { return tries_worth_making(best, 400); };
  return domain;
}

}  // namespace rulefuzz::choices
