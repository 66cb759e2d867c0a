#include "generators/strategies/leads.hpp"

namespace rulefuzz::strategies {

void Leads::add(const choices::Input& input, const std::vector<Mismatch>& mismatches, Novelty novelty) {
  constexpr std::size_t kMostWaiting = 4096;
  constexpr std::size_t kMostOccasions = 1 << 18;
  if (counts_.size() > kMostOccasions) counts_.clear();
  for (const Mismatch& mismatch : mismatches) {
    std::uint32_t& count = counts_[mismatch.occasion];
    if (novelty != Novelty::first && count >= (novelty == Novelty::smaller ? 32 : 4)) continue;
    waiting_.emplace(count++, Lead{input, mismatch});
    if (waiting_.size() > kMostWaiting) waiting_.erase(waiting_.begin());
  }
}

std::optional<Leads::Lead> Leads::take() {
  if (waiting_.empty()) return std::nullopt;
  return std::move(waiting_.extract(std::prev(waiting_.end())).mapped());
}

}  // namespace rulefuzz::strategies
