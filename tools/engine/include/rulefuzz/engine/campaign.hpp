// A campaign: the search of one domain, by its seed's stream and by the strategies that it brings.
#pragma once

#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/engine/search.hpp"
#include "rulefuzz/engine/trial.hpp"

namespace rulefuzz {

struct CampaignOptions {
  std::uint64_t seed = 1;
  unsigned jobs = 1;
  std::uint64_t cases = 1000;
  double seconds = kForever;
  std::uint64_t core_cases = 0;  // The clock starts after this many.
  std::size_t block = 1;         // Cases that a worker takes at once: more for fast subjects.
  bool avoid_repeats = true;
  std::uint64_t shard = 0;  // Runs only the indices that leave this remainder.
  std::uint64_t shards = 1;
  std::function<void(std::uint64_t cases)> on_progress;
  double core_seconds = 20;  // Or after this long.
  Work work = kUnlimited;
  std::set<std::string> without = {};  // The names of strategies that are switched off.

  [[nodiscard]] SearchSettings settings() const {
    return {.budget = {cases, work, seconds, core_cases, core_seconds},
            .jobs = jobs,
            .block = block,
            .avoid_repeats = avoid_repeats,
            .on_progress = on_progress};
  }
  /// For strategies: no two shards have the same.
  [[nodiscard]] std::uint64_t own_seed() const { return mix(mix(seed, 41), shard); }
};

/// This shard's cases of the seed's stream. `domain` must outlive the strategy.
template <class Case>
std::shared_ptr<Strategy<Case>> blind_draws(const Domain<Case>& domain, const CampaignOptions& options,
                                            typename Numbered<Case>::Range range = {}) {
  const auto at = [&domain, seed = options.seed, shard = options.shard, shards = options.shards](std::uint64_t own) {
    const std::uint64_t index = own * shards + shard;
    return Proposal<Case>{domain.case_at(seed, index), index};
  };
  return std::make_shared<Numbered<Case>>(at, range);
}

/// Tries `first`, then the seed's stream. After its opening, that takes turns with the domain's strategies.
template <class Case, class Result>
Finding<Case, Result> campaign(const Domain<Case>& domain, const Judge<Case, Result>& judge,
                               const CampaignOptions& options, const std::vector<Case>& first = {},
                               std::type_identity_t<RulingObserver<Case, Result>> observe = {}) {
  constexpr std::uint64_t kOpeningCases = 512;
  constexpr std::uint64_t kBlocksToARound = 128;
  const std::uint64_t opening = domain.strategies ? kOpeningCases : kUnlimited;
  const Stage<Case> turns = [&] {
    std::vector<Share<Case>> shares = domain.strategies(options.own_seed());
    std::erase_if(shares, [&](const Share<Case>& share) { return options.without.contains(share.name); });
    const Round round{kBlocksToARound * options.block};
    shares.push_back({"blind", blind_draws(domain, options, {.first = opening, .round = round}), kPartsOfTheStream});
    return shares;
  };
  return search(domain, judge,
                {given_cases(first), stage_of("blind", blind_draws(domain, options, {.end = opening})), turns},
                options.settings(), std::move(observe));
}

template <class Case, class Result>
Finding<Case, Result> campaign(const Trial<Case, Result>& trial, const CampaignOptions& options,
                               const std::vector<Case>& first = {}) {
  return campaign(trial.domain, Examiner(trial), options, first);
}

}  // namespace rulefuzz
