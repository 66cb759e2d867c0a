#include "rulefuzz/optimized/search.hpp"

#include <utility>
#include "tools/games/tiles/tile_rules.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::catalog {

report::Result on_every_target(fuzzing::Plan plan, report::Result (*fuzz)(const fuzzing::Plan&)) {
  if (!plan.is_ours()) return fuzz(plan);
  const std::string usual = optimized::current_target();
  const std::vector<std::string> targets = plan.has_one_target ? std::vector{usual} : optimized::targets();
  plan.share_among(targets.size());
  report::Result whole;
  std::vector<std::string> tried;
  for (const std::string& target : targets) {
    optimized::use_target(tried.emplace_back(target));
    const report::Result earlier = std::exchange(whole, fuzz(plan));
    whole.cases += earlier.cases;
    report::add_basis_of(earlier, whole);
    if (whole.has_failed() || interrupt_requested) break;
    plan.search.seed = mix(plan.search.seed, 0);
  }
  optimized::use_target(usual);
  whole.observations.push_back(whole.has_failed() ? Note{"on the vector target {0}", {tried.back()}}
                                                  : Note{"on the vector targets {0}", {joined(tried, ", ")}});
  return whole;
}

}  // namespace rulefuzz::catalog
