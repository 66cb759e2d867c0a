#include "tools/suites/selection.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace rulefuzz::jobs {
namespace {

// What few candidates offer is worth more, and each goal is worth less with every case that meets it.
class Goals {
 public:
  void offer(const std::vector<std::size_t>& goals) {
    for (const std::size_t goal : goals) {
      tallies_.resize(std::max(tallies_.size(), goal + 1));
      ++tallies_[goal].offered;
    }
  }

  [[nodiscard]] std::uint64_t worth(const std::vector<std::size_t>& goals) const {
    std::uint64_t sum = 0;
    for (const std::size_t goal : goals) {
      const auto [offered, met] = tallies_[goal];
      const auto rarity = static_cast<std::uint64_t>(14 - std::min<int>(12, static_cast<int>(std::bit_width(offered))));
      sum += 3600 * rarity * rarity / ((1 + met) * (1 + met));
    }
    return sum;
  }

  [[nodiscard]] std::vector<std::size_t> unmet(std::vector<std::size_t> goals) const {
    std::erase_if(goals, [&](std::size_t goal) { return tallies_[goal].met > 0; });
    return goals;
  }

  void meet(const std::vector<std::size_t>& goals) {
    for (const std::size_t goal : goals) ++tallies_[goal].met;
  }

 private:
  struct Tally {
    std::uint64_t offered = 0;
    std::uint64_t met = 0;
  };
  std::vector<Tally> tallies_;
};

class Selector {
 public:
  Selector(const std::vector<Candidate>& candidates, std::size_t count)
      : candidates_(candidates), count_(std::min(count, candidates.size())), is_taken_(candidates.size()) {
    for (const Candidate& candidate : candidates) {
      std::vector<std::size_t>& bits = features_of_.emplace_back();
      for (std::uint64_t rest = candidate.features; rest != 0; rest &= rest - 1)
        bits.push_back(static_cast<std::size_t>(std::countr_zero(rest)));
      faults_.offer(candidate.faults);
      bounds_.offer(candidate.bounds);
      features_.offer(bits);
    }
  }

  std::vector<Pick> select() {
    using Reason = Pick::Reason;
    while (take_best(Reason::new_faults,
                     [&](const Candidate& candidate) { return faults_.worth(faults_.unmet(candidate.faults)); })) {
    }
    while (take_best(Reason::needed, [](const Candidate& candidate) { return candidate.is_needed; })) {
    }
    while (take_best(Reason::new_bounds,
                     [&](const Candidate& candidate) { return bounds_.unmet(candidate.bounds).size(); })) {
    }
    for (std::size_t costly = 0; costly < 1 + count_ / 20; ++costly)
      take_best(Reason::cost, [](const Candidate& candidate) { return candidate.cost; });
    while (take_best(Reason::strength, [](const Candidate&) { return 1; })) {
    }
    return picks_;
  }

 private:
  // Among those with the most `merit`, the strongest; among equals, the earliest.
  bool take_best(Pick::Reason reason, const std::function<std::uint64_t(const Candidate&)>& merit) {
    if (picks_.size() == count_) return false;
    std::size_t best = 0;
    std::pair<std::uint64_t, std::uint64_t> best_score;
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      const Candidate& candidate = candidates_[i];
      if (is_taken_[i]) continue;
      const std::pair score(merit(candidate), faults_.worth(candidate.faults) + features_.worth(features_of_[i]) +
                                                  8 * bounds_.worth(bounds_.unmet(candidate.bounds)));
      if (score > best_score) best_score = score, best = i;
    }
    if (best_score.first == 0) return false;
    const Candidate& chosen = candidates_[best];
    picks_.push_back(
        {best, reason,
         reason == Pick::Reason::new_faults ? faults_.unmet(chosen.faults) : bounds_.unmet(chosen.bounds)});
    is_taken_[best] = true;
    faults_.meet(chosen.faults);
    bounds_.meet(chosen.bounds);
    features_.meet(features_of_[best]);
    return true;
  }

  const std::vector<Candidate>& candidates_;
  std::size_t count_;
  std::vector<bool> is_taken_;
  std::vector<std::vector<std::size_t>> features_of_;
  Goals faults_;
  Goals bounds_;
  Goals features_;
  std::vector<Pick> picks_;
};

}  // namespace

std::vector<Pick> select_cases(const std::vector<Candidate>& candidates, std::size_t count) {
  return Selector(candidates, count).select();
}

}  // namespace rulefuzz::jobs
