// Lets a reduction use every worker. Most candidates fail to gain, so those that a pass would offer next are run
// beside the one that it offers now. The reducer only finds their outcomes ready, so the workers change no result.
#pragma once

#include <map>

#include "rulefuzz/engine/seen_set.hpp"
#include "rulefuzz/engine/trial.hpp"
#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz::detail {

template <class Case, class Result>
class Lookahead {
 public:
  using Offers = std::function<void(Gate<Case>&)>;
  using Probed = Ruling<Result>;

  Lookahead(const Domain<Case>& domain, unsigned jobs, double seconds_worth_a_thread)
      : domain_(domain), jobs_(jobs), seconds_worth_a_thread_(seconds_worth_a_thread) {}

  /// `candidate` is legal, and `offers`, which may be null, comes to it again if it is run on `best`.
  Probed probe(Judge<Case, Result>& judge, const Case& candidate, std::uint64_t hash, const Case& best,
               const Offers& offers, const SeenSet& tried) {
    if (auto ready = ready_.extract(hash)) return std::move(ready.mapped());
    ready_.clear();
    Scout scout(*this, best, hash, tried);
    try {
      if (offers && jobs_ > 1 && last_seconds_ >= seconds_worth_a_thread_) offers(scout);
    } catch (const Enough&) {  // NOLINT(bugprone-empty-catch): it is how a pass is left.
    }
    const Stopwatch clock;
    while (helpers_.size() < scout.next.size()) helpers_.push_back(judge.for_another_worker());
    std::vector<std::optional<Probed>> outcomes(1 + scout.next.size());
    const auto run = [&](std::size_t i) {
      if (i == 0) return void(outcomes[0] = judge.try_case(candidate));
      if (const Case& next = scout.next[i - 1].second; domain_.is_legal(next))
        outcomes[i] = helpers_[i - 1]->try_case(next);
    };
    scout.next.empty() ? run(0) : parallel_for(jobs_, outcomes.size(), run);
    last_seconds_ = clock.seconds();
    for (std::size_t i = 1; i < outcomes.size(); ++i) {
      if (outcomes[i]) ready_.emplace(scout.next[i - 1].first, std::move(*outcomes[i]));
    }
    return std::move(*outcomes[0]);
  }

 private:
  struct Enough {};

  // Takes nothing, and notes what comes after the present candidate.
  class Scout final : public Gate<Case> {
   public:
    Scout(const Lookahead& owner, const Case& best, std::uint64_t present, const SeenSet& tried)
        : owner_(owner), best_(best), present_(present), tried_(tried) {}

    [[nodiscard]] const Case& best() const override { return best_; }
    bool attempt(Case candidate) override {
      if (!best_measure_) best_measure_ = owner_.domain_.measure(best_);
      const Measure measure = owner_.domain_.measure(candidate);
      const std::uint64_t hash = owner_.domain_.identity_of(candidate, measure);
      const bool is_noted = !next.empty() && next.back().first == hash;
      if (has_met_present_ && !is_noted && measure < *best_measure_ && !tried_.contains(hash))
        next.emplace_back(hash, std::move(candidate));
      has_met_present_ = has_met_present_ || hash == present_;
      const bool is_too_dear = owner_.seconds_worth_a_thread_ > 0 && clock_.seconds() > owner_.last_seconds_ / 3;
      if (next.size() + 1 == owner_.jobs_ || is_too_dear) throw Enough{};
      return false;
    }

    std::vector<std::pair<std::uint64_t, Case>> next;

   private:
    const Lookahead& owner_;
    const Case& best_;
    std::optional<Measure> best_measure_;
    std::uint64_t present_;
    const SeenSet& tried_;
    bool has_met_present_ = false;
    Stopwatch clock_;
  };

  const Domain<Case>& domain_;
  unsigned jobs_;
  double seconds_worth_a_thread_;
  std::vector<std::unique_ptr<Judge<Case, Result>>> helpers_;
  std::map<std::uint64_t, Probed> ready_;
  double last_seconds_ = 0;
};

}  // namespace rulefuzz::detail
