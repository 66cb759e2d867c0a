// Runs the rounds of a search on all workers. Blocks of cases are drawn on any thread, but admitted in order: so
// repeats, counts and the first failure do not depend on timing.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>

#include "rulefuzz/engine/budget.hpp"
#include "rulefuzz/engine/domain.hpp"
#include "rulefuzz/engine/judge.hpp"
#include "rulefuzz/engine/seen_set.hpp"

namespace rulefuzz {

struct SearchSettings {
  Budget::Limits budget;
  unsigned jobs = 1;
  std::size_t block = 1;  // Cases that a worker takes at once: more for fast subjects.
  bool avoid_repeats = true;
  Work cost_of_a_draw = 1;  // Whether or not the case is then run.
  std::function<void(std::uint64_t cases)> on_progress = {};
};

/// Is shown each case with its last ruling and its number in the search, one at a time and in no fixed order.
template <class Case, class Result>
using RulingObserver = std::function<void(const Case&, const Ruling<Result>&, std::uint64_t ordinal)>;

namespace detail {

template <class Case, class Result>
class RoundRunner {
 public:
  RoundRunner(const Domain<Case>& domain, const Judge<Case, Result>& judge, const SearchSettings& settings,
              Budget& budget, RulingObserver<Case, Result> observe)
      : domain_(domain), judge_(judge), settings_(settings), budget_(budget), observe_(std::move(observe)) {}

  /// Returns the counted work.
  Work run(Strategy<Case>& strategy, const Round& round) {
    now_ = {.strategy = &strategy, .round = round, .block = round.is_watched ? 1 : settings_.block};
    now_.tickets = (round.cases - 1) / now_.block + 1;
    run_workers(
        static_cast<unsigned>(std::min<std::uint64_t>(settings_.jobs, now_.tickets)), [this] { work(); },
        [this] { stop(); });
    std::vector<Observed<Case>> observed;
    for (auto& entry : now_.observed) observed.push_back(std::move(entry.second));
    if (round.is_watched && !has_failure()) strategy.observe(std::move(observed));
    return now_.work;
  }

  [[nodiscard]] bool has_failure() const { return finding_.failure.has_value(); }
  [[nodiscard]] bool was_cut_short() const { return was_cut_short_; }
  /// Whether it has met only repeats and illegal cases for so long that there is nothing else.
  [[nodiscard]] bool is_barren() const {
    const std::uint64_t cases = std::clamp<std::uint64_t>(settings_.budget.cases, 100, kMostRepeatsRunning);
    return repeats_running_ > kMostRepeatsRunning || refusals_running_ > kRefusalsToACase * cases;
  }

  Finding<Case, Result> take_finding() {
    if (finding_.failure) finding_.cases = failure_ordinal_;
    return std::move(finding_);
  }

 private:
  static constexpr std::uint64_t kMostRepeatsRunning = 2000;
  // A refusal says less than a repeat: legal cases may only be rare.
  static constexpr std::uint64_t kRefusalsToACase = 10;

  struct Label {
    std::uint64_t place = 0;
    std::optional<std::uint64_t> index;
    std::uint64_t hash = 0;
    std::uint64_t weight = 1;
    std::uint64_t ordinal = 0;  // The weight of all cases up to and including this one.
  };
  struct Block {
    std::vector<Case> cases;
    std::vector<Label> labels;
    std::uint64_t illegal = 0;  // Drawn, and left out.
    Work cost = 0;
  };
  struct UnderWay {
    const Strategy<Case>* strategy = nullptr;
    Round round;
    std::uint64_t block = 1;
    std::uint64_t tickets = 0;
    std::uint64_t next_ticket = 0;
    std::uint64_t next_to_admit = 0;
    std::map<std::uint64_t, Block> waiting = {};
    std::deque<Block> ready = {};
    std::set<std::uint64_t> running = {};  // The blocks under way, by the ordinal of their first case.
    std::map<std::uint64_t, Observed<Case>> observed = {};
    Work work = 0;
  };

  [[nodiscard]] Block draw(std::uint64_t ticket) const {
    Block block;
    const std::uint64_t first = ticket * now_.block;
    for (std::uint64_t place = first; place < first + std::min(now_.block, now_.round.cases - first); ++place) {
      Proposal<Case> proposal = now_.strategy->propose(place);
      block.cost += settings_.cost_of_a_draw + proposal.cost;
      if (!proposal.input || !domain_.is_legal(*proposal.input)) {
        ++block.illegal;
        continue;
      }
      block.labels.push_back({.place = place,
                              .index = proposal.index,
                              .hash = settings_.avoid_repeats ? domain_.identity_of(*proposal.input) : 0,
                              .weight = domain_.weight ? domain_.weight(*proposal.input) : 1});
      block.cases.push_back(std::move(*proposal.input));
    }
    return block;
  }

  void admit(Block drawn) {
    if (is_barren() || budget_.is_spent()) return;
    Block block;
    now_.work += drawn.cost;
    refusals_running_ += drawn.illegal;
    for (std::size_t i = 0; i < drawn.cases.size(); ++i) {
      if (settings_.avoid_repeats && !seen_.insert(drawn.labels[i].hash)) {
        ++repeats_running_;
        continue;
      }
      if (!budget_.admit(drawn.labels[i].weight)) break;
      repeats_running_ = refusals_running_ = 0;
      drawn.labels[i].ordinal = budget_.admitted();
      block.cases.push_back(std::move(drawn.cases[i]));
      block.labels.push_back(drawn.labels[i]);
    }
    if (!block.cases.empty()) now_.ready.push_back(std::move(block));
  }

  std::optional<Block> next_block() {
    std::unique_lock lock(mutex_);
    while (!is_stopped_ && !has_failure() && !interrupt_requested) {
      const bool has_all_cases = now_.next_to_admit == now_.tickets || budget_.is_spent() || is_barren();
      if (now_.ready.empty() && has_all_cases) break;
      if (budget_.is_overdue()) {
        was_cut_short_ = true;
        break;
      }
      if (!now_.ready.empty()) {
        Block block = std::move(now_.ready.front());
        now_.ready.pop_front();
        now_.running.insert(block.labels.front().ordinal);
        return block;
      }
      if (now_.next_ticket == now_.tickets) {
        has_news_.wait(lock);
        continue;
      }
      const std::uint64_t ticket = now_.next_ticket++;
      lock.unlock();
      Block block = draw(ticket);
      lock.lock();
      now_.waiting.emplace(ticket, std::move(block));
      while (auto turn = now_.waiting.extract(now_.next_to_admit)) {
        admit(std::move(turn.mapped()));
        ++now_.next_to_admit;
      }
      has_news_.notify_all();
    }
    return std::nullopt;
  }

  void stop() {
    const std::lock_guard lock(mutex_);
    is_stopped_ = true;
    has_news_.notify_all();
  }

  // A judge may own a process, so it serves from round to round.
  std::unique_ptr<Judge<Case, Result>> borrow_judge() {
    if (const std::lock_guard lock(mutex_); !idle_judges_.empty()) {
      std::unique_ptr<Judge<Case, Result>> judge = std::move(idle_judges_.back());
      idle_judges_.pop_back();
      return judge;
    }
    return judge_.for_another_worker();
  }

  void work() {
    std::unique_ptr<Judge<Case, Result>> judge = borrow_judge();
    while (std::optional<Block> block = next_block()) {
      const std::uint64_t first = block->labels.front().ordinal;
      while (!block->cases.empty()) examine(*judge, *block, first);
      const std::lock_guard lock(mutex_);
      now_.running.erase(first);
    }
    const std::lock_guard lock(mutex_);
    idle_judges_.push_back(std::move(judge));
  }

  // Removes from the block the cases that it dealt with.
  void examine(Judge<Case, Result>& judge, Block& block, std::uint64_t first) {
    Revealed revealed;
    std::vector<Ruling<Result>> rulings = now_.round.is_watched
                                              ? std::vector{judge.try_watched(block.cases.front(), revealed)}
                                              : judge.try_batch(block.cases);
    for (std::size_t i = 0; i < rulings.size(); ++i) {
      if (!rulings[i].fails()) continue;
      // A time-out is dear to confirm, and an earlier case may be about to make that needless.
      if (rulings[i].verdict == Verdict::TLE) wait_until([&] { return is_stopped_ || is_earliest(first); });
      if (!is_beaten(block.labels[i])) rulings[i] = judge.confirm(block.cases[i], std::move(rulings[i]));
      if (rulings[i].fails()) rulings.resize(i + 1);
    }

    const std::lock_guard lock(mutex_);
    std::size_t dealt = rulings.size();
    for (std::size_t i = 0; i < dealt && block.labels[i].ordinal < failure_ordinal_; ++i) {
      const Label& label = block.labels[i];
      now_.work += now_.round.is_watched ? revealed.cost : judge.cost_of(block.cases[i]);
      if (now_.round.is_watched && rulings[i].has_run_through())
        now_.observed.emplace(label.place, Observed<Case>{label.place, block.cases[i], std::exchange(revealed, {})});
      take_in(block.cases[i], label, rulings[i]);
    }
    if (block.labels[dealt - 1].ordinal >= failure_ordinal_) dealt = block.cases.size();
    block.cases.erase(block.cases.begin(), block.cases.begin() + static_cast<std::ptrdiff_t>(dealt));
    block.labels.erase(block.labels.begin(), block.labels.begin() + static_cast<std::ptrdiff_t>(dealt));
    if (settings_.on_progress) settings_.on_progress(finding_.cases);
  }

  void take_in(const Case& input, const Label& label, Ruling<Result>& ruling) {
    if (observe_) observe_(input, ruling, label.ordinal);
    budget_.note_done(label.weight);
    (ruling.verdict == Verdict::SKIP ? finding_.unanswered : finding_.cases) += label.weight;
    if (ruling.fails()) {
      failure_ordinal_ = label.ordinal;
      finding_.failure = failure_of(input, std::move(ruling));
      finding_.failure->index = label.index;
    } else if (ruling.has_run_through() && ruling.actual.usage.cpu_seconds > slowest_seconds_) {
      slowest_seconds_ = ruling.actual.usage.cpu_seconds;
      finding_.slowest = input;
    }
  }

  bool is_earliest(std::uint64_t first) {
    const std::lock_guard lock(mutex_);
    return *now_.running.begin() == first;
  }

  bool is_beaten(const Label& label) {
    const std::lock_guard lock(mutex_);
    return label.ordinal > failure_ordinal_;
  }

  const Domain<Case>& domain_;
  const Judge<Case, Result>& judge_;
  const SearchSettings& settings_;
  Budget& budget_;
  RulingObserver<Case, Result> observe_;
  std::atomic<bool> is_stopped_{false};

  std::mutex mutex_;  // Guards the budget, and all below.
  std::condition_variable has_news_;
  UnderWay now_;
  std::vector<std::unique_ptr<Judge<Case, Result>>> idle_judges_;
  SeenSet seen_;
  std::uint64_t repeats_running_ = 0;  // Both since the last new case.
  std::uint64_t refusals_running_ = 0;
  bool was_cut_short_ = false;
  std::uint64_t failure_ordinal_ = kUnlimited;
  double slowest_seconds_ = 0;
  Finding<Case, Result> finding_;
};

}  // namespace detail
}  // namespace rulefuzz
