// The one loop that looks for a failure. It shares a budget among strategies, drops repeats, runs each round on all
// workers, and confirms.
#pragma once

#include "rulefuzz/engine/round_runner.hpp"

namespace rulefuzz {

namespace detail {

template <class Case, class Result>
class Search {
 public:
  Search(const Domain<Case>& domain, const Judge<Case, Result>& judge, const SearchSettings& settings,
         RulingObserver<Case, Result> observe)
      : budget_(settings.budget), runner_(domain, judge, settings, budget_, std::move(observe)) {}

  Finding<Case, Result> run(const std::vector<Stage<Case>>& stages) {
    try {
      for (const Stage<Case>& stage : stages) {
        if (ending()) break;
        std::vector<Share<Case>> shares;
        budget_.pause_for([&] { shares = stage(); });
        while (!ending() && run_a_round(shares)) {
        }
      }
    } catch (const Interrupted&) {
      is_interrupted_ = true;  // What was found so far stands.
    }
    const Ending why = ending().value_or(Ending::no_more_cases);
    Finding<Case, Result> finding = runner_.take_finding();
    finding.ending = why;
    finding.work = budget_.work();
    finding.records = std::move(records_);
    if (finding.failure) finding.strategy = last_strategy_;
    return finding;
  }

 private:
  // By the strategy that is furthest below its share, of those that have cases. Returns whether there was one.
  bool run_a_round(std::vector<Share<Case>>& shares) {
    std::stable_sort(shares.begin(), shares.end(),
                     [](const Share<Case>& a, const Share<Case>& b) { return a.spent / a.parts < b.spent / b.parts; });
    for (Share<Case>& share : shares) {
      const Round round = share.strategy->next_round();
      if (round.cases == 0) continue;
      last_strategy_ = share.name;
      const Stopwatch clock;
      const std::uint64_t admitted = budget_.admitted();
      const Work work = runner_.run(*share.strategy, round);
      StrategyRecord& record = records_[share.name];
      record = {record.proposed + round.cases, record.run + budget_.admitted() - admitted, record.work + work,
                record.seconds + clock.seconds()};
      share.spent += work;
      budget_.spend(work);
      return true;
    }
    return false;
  }

  std::optional<Ending> ending() {
    if (runner_.has_failure()) return Ending::failure;
    if (is_interrupted_ || interrupt_requested) return Ending::interrupt;
    if (runner_.was_cut_short()) return Ending::deadline;
    if (budget_.is_spent()) return Ending::budget;
    if (runner_.is_barren()) return Ending::no_more_cases;
    return budget_.is_overdue() ? std::optional(Ending::deadline) : std::nullopt;
  }

  Budget budget_;
  RoundRunner<Case, Result> runner_;
  std::string last_strategy_;
  std::map<std::string, StrategyRecord> records_;
  bool is_interrupted_ = false;
};

}  // namespace detail

/// Goes through the stages until a case fails or the budget is used up. The failure is confirmed, but not yet reduced.
template <class Case, class Result>
Finding<Case, Result> search(const Domain<Case>& domain, const Judge<Case, Result>& judge,
                             const std::vector<Stage<Case>>& stages, const SearchSettings& settings,
                             std::type_identity_t<RulingObserver<Case, Result>> observe = {}) {
  return detail::Search<Case, Result>(domain, judge, settings, std::move(observe)).run(stages);
}

}  // namespace rulefuzz
