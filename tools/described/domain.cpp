#include "rulefuzz/described/domain.hpp"

#include <rapidcheck.h>

#include "rulefuzz/described/builder.hpp"
#include "rulefuzz/described/passes.hpp"
#include "rulefuzz/described/sites.hpp"
#include "rulefuzz/engine/rapidcheck.hpp"

namespace rulefuzz::described {
namespace {

constexpr int kLastBoundCase = 49;

void add_size_ids(const std::vector<Item>& items, std::vector<std::size_t>& ids) {
  for (const Item& item : items) {
    if (item.is_size || item.longest) ids.push_back(item.id);
    add_size_ids(item.body, ids);
  }
}

// The stream starts tiny, and reaches every bound within 50 cases. After that most cases are small, as they reveal
// the most for their cost, and a few are of any size.
Plan plan_for(int index, int percentile, const std::vector<std::size_t>& sizes, Rng& rng) {
  if (index == 0) return {0, {}, Flavour::tiny};
  if (index == 4) return {0, {}, Flavour::lowest};
  if (index == 8 || index == 20) return {index / 4, {}, Flavour::highest};
  if (index == 12) return {3, {}, Flavour::lowest};
  if (index == kLastBoundCase) return {1, sizes, Flavour::highest};
  if (index == kLastBoundCase - 1) return {1, sizes, Flavour::uniform};
  const int alone = kLastBoundCase - 2 - index;
  if (alone >= 0 && alone < std::min<int>(12, static_cast<int>(sizes.size()))) return {1, {sizes[alone]}};
  if (index < kLastBoundCase) return {1 + index / 4};
  if (percentile < 75) return {2 + percentile / 10};
  if (percentile < 95) return {rng.between(8, 30)};
  if (percentile < 99) return {Number{1} << rng.between(5, 8)};
  return {Number{1} << rng.between(8, 18)};
}

}  // namespace

Domain<Block> domain_for(const std::shared_ptr<const Description>& description) {
  std::vector<std::size_t> sizes;
  add_size_ids(description->items, sizes);
  const auto draws =
      rc::gen::resize(rc::kNominalSize,
                      rc::gen::pair(rc::gen::inRange(0, 100), rc::gen::noShrink(rc::gen::arbitrary<std::uint64_t>())));
  const auto inputs = rc::gen::withSize([=](int index) {
    return rc::gen::map(draws, [=](std::pair<int, std::uint64_t> drawn) {
      Rng rng(drawn.second);
      const Plan plan = plan_for(index, drawn.first, sizes, rng);
      return build_input(*description, plan, rng.next());
    });
  });

  Domain<Block> domain;
  domain.generator = from_rapidcheck<Block>(inputs, Sizes::grow);
  domain.measure = [description](const Block& block) { return measure_input(*description, block); };
  domain.is_legal = [description](const Block& block) { return is_legal_input(*description, block); };
  domain.print = [description](const Block& block) { return print_input(*description, block); };
  domain.passes = passes_for(description);
  domain.enumerator = enumerator_for(description);
  domain.draw_smaller = [description](const Block& best, std::uint64_t seed) -> std::optional<Block> {
    const Measure limit = measure_input(*description, best);
    Rng rng(seed);
    for (int draw = 0; draw < 4; ++draw) {
      Plan plan{
          rng.between<Number>(1, std::clamp<Number>(static_cast<Number>(limit.values + limit.letters) / 2, 2, 6))};
      if (rng.percent(50)) plan.flavour = rng.percent(50) ? Flavour::tiny : Flavour::small;
      Block block = build_input(*description, plan, rng.next());
      const Measure measure = measure_input(*description, block);
      if (std::tie(measure.values, measure.letters) < std::tie(limit.values, limit.letters)) return block;
    }
    return std::nullopt;
  };
  domain.fresh_tries = [](const Block&) -> std::uint64_t { return 2000; };
  return domain;
}

}  // namespace rulefuzz::described
