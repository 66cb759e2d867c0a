// A campaign: runs a stream of cases on several threads, and finds the first that fails.
#pragma once

#include <deque>
#include <mutex>
#include <set>

#include "rulefuzz/engine/seen_set.hpp"
#include "rulefuzz/engine/trial.hpp"
#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz {

inline constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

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
};

/// Is shown each case with its last ruling, one at a time and in no fixed order.
template <class Case, class Result>
using RulingObserver = std::function<void(const Case&, const Ruling<Result>&)>;

namespace detail {

// Blocks are drawn on any thread, but admitted in order: so repeats, counts and the first failure do not
// depend on timing.
template <class Case, class Result>
class Campaign {
 public:
  Campaign(const Domain<Case>& domain, const Judge<Case, Result>& judge, const CampaignOptions& options,
           RulingObserver<Case, Result> observe)
      : domain_(domain), judge_(judge), options_(options), observe_(std::move(observe)) {}

  Finding<Case, Result> run(const std::vector<Case>& first) {
    for (const Case& input : first) {
      Block block;
      add(block, input, std::nullopt);
      admit(std::move(block));
    }
    try {
      run_workers(
          options_.jobs, [this] { work(); }, [this] { stopped_ = true; });
    } catch (const Interrupted&) {
      stopped_ = true;  // What was found so far stands.
    }
    if (finding_.failure) finding_.cases = failure_ordinal_;
    return std::move(finding_);
  }

 private:
  struct Label {
    std::optional<std::uint64_t> index;
    std::uint64_t hash = 0;
    std::uint64_t weight = 1;
    std::uint64_t ordinal = 0;  // The weight of all cases up to and including this one.
  };
  struct Block {
    std::vector<Case> cases;
    std::vector<Label> labels;
    std::uint64_t illegal = 0;  // Drawn, and left out.
  };

  // A domain that gives only repeats, or illegal cases, for this long has nothing else.
  static constexpr std::uint64_t kMostRepeatsRunning = 2000;

  void add(Block& block, Case input, std::optional<std::uint64_t> index) const {
    if (!domain_.is_legal(input)) {
      ++block.illegal;
      return;
    }
    block.labels.push_back(
        {index, options_.avoid_repeats ? domain_.identity_of(input) : 0, domain_.weight ? domain_.weight(input) : 1});
    block.cases.push_back(std::move(input));
  }

  [[nodiscard]] Block draw(std::uint64_t ticket) const {
    Block block;
    for (std::uint64_t k = ticket * options_.block; k < (ticket + 1) * options_.block; ++k) {
      const std::uint64_t index = k * options_.shards + options_.shard;
      add(block, domain_.case_at(options_.seed, index), index);
    }
    return block;
  }

  void admit(Block drawn) {
    Block block;
    repeats_running_ += drawn.illegal;
    for (std::size_t i = 0; i < drawn.cases.size() && admitted_ < options_.cases; ++i) {
      if (options_.avoid_repeats && !seen_.insert(drawn.labels[i].hash)) {
        ++repeats_running_;
        continue;
      }
      repeats_running_ = 0;
      drawn.labels[i].ordinal = admitted_ += drawn.labels[i].weight;
      block.cases.push_back(std::move(drawn.cases[i]));
      block.labels.push_back(drawn.labels[i]);
    }
    if (!block.cases.empty()) ready_.push_back(std::move(block));
  }

  std::optional<Block> next_block() {
    std::unique_lock lock(mutex_);
    while (!stopped_ && !finding_.failure && !interrupt_requested) {
      const std::uint64_t done = finding_.cases + finding_.unanswered;
      if (done < options_.core_cases && since_start_.seconds() < options_.core_seconds) clock_ = {};
      if (done > 0 && clock_.seconds() >= options_.seconds) break;
      if (!ready_.empty()) {
        Block block = std::move(ready_.front());
        ready_.pop_front();
        running_.insert(block.labels.front().ordinal);
        return block;
      }
      if (admitted_ >= options_.cases || repeats_running_ > kMostRepeatsRunning) break;
      const std::uint64_t ticket = next_ticket_++;
      lock.unlock();
      Block block = draw(ticket);
      lock.lock();
      waiting_.emplace(ticket, std::move(block));
      while (auto turn = waiting_.extract(next_to_admit_)) {
        admit(std::move(turn.mapped()));
        ++next_to_admit_;
      }
    }
    return std::nullopt;
  }

  void work() {
    const std::unique_ptr<Judge<Case, Result>> judge = judge_.for_another_worker();
    while (std::optional<Block> block = next_block()) {
      const std::uint64_t first = block->labels.front().ordinal;
      while (!block->cases.empty()) examine(*judge, *block, first);
      const std::lock_guard lock(mutex_);
      running_.erase(first);
    }
  }

  // Removes from the block the cases that it dealt with.
  void examine(Judge<Case, Result>& judge, Block& block, std::uint64_t first) {
    std::vector<Ruling<Result>> rulings = judge.try_batch(block.cases);
    for (std::size_t i = 0; i < rulings.size(); ++i) {
      if (!rulings[i].fails()) continue;
      // A time-out is dear to confirm, and an earlier case may be about to make that needless.
      if (rulings[i].verdict == Verdict::TLE) wait_until([&] { return stopped_ || is_earliest(first); });
      if (!is_beaten(block.labels[i])) rulings[i] = judge.confirm(block.cases[i], std::move(rulings[i]));
      if (rulings[i].fails()) rulings.resize(i + 1);
    }

    const std::lock_guard lock(mutex_);
    std::size_t dealt = rulings.size();
    for (std::size_t i = 0; i < dealt && block.labels[i].ordinal < failure_ordinal_; ++i)
      take_in(block.cases[i], block.labels[i], rulings[i]);
    if (block.labels[dealt - 1].ordinal >= failure_ordinal_) dealt = block.cases.size();
    block.cases.erase(block.cases.begin(), block.cases.begin() + static_cast<std::ptrdiff_t>(dealt));
    block.labels.erase(block.labels.begin(), block.labels.begin() + static_cast<std::ptrdiff_t>(dealt));
    if (options_.on_progress) options_.on_progress(finding_.cases);
  }

  void take_in(const Case& input, const Label& label, Ruling<Result>& ruling) {
    if (observe_) observe_(input, ruling);
    (ruling.verdict == Verdict::SKIP ? finding_.unanswered : finding_.cases) += label.weight;
    if (ruling.fails()) {
      failure_ordinal_ = label.ordinal;
      finding_.failure = failure_of(input, std::move(ruling));
      finding_.failure->index = label.index;
    } else if (ruling.passes() && ruling.actual.usage.cpu_seconds > slowest_seconds_) {
      slowest_seconds_ = ruling.actual.usage.cpu_seconds;
      finding_.slowest = input;
    }
  }

  bool is_earliest(std::uint64_t first) {
    const std::lock_guard lock(mutex_);
    return *running_.begin() == first;
  }

  bool is_beaten(const Label& label) {
    const std::lock_guard lock(mutex_);
    return label.ordinal > failure_ordinal_;
  }

  const Domain<Case>& domain_;
  const Judge<Case, Result>& judge_;
  const CampaignOptions& options_;
  RulingObserver<Case, Result> observe_;
  std::atomic<bool> stopped_{false};

  std::mutex mutex_;  // Guards all below.
  Stopwatch since_start_;
  Stopwatch clock_;
  SeenSet seen_;
  std::map<std::uint64_t, Block> waiting_;
  std::deque<Block> ready_;
  std::set<std::uint64_t> running_;  // The blocks under way, by the ordinal of their first case.
  std::uint64_t next_ticket_ = 0;
  std::uint64_t next_to_admit_ = 0;
  std::uint64_t admitted_ = 0;
  std::uint64_t repeats_running_ = 0;
  std::uint64_t failure_ordinal_ = kUnlimited;
  double slowest_seconds_ = 0;
  Finding<Case, Result> finding_;
};

}  // namespace detail

/// Tries `first`, then the seed's stream. The failure is confirmed, but not yet reduced.
template <class Case, class Result>
Finding<Case, Result> campaign(const Domain<Case>& domain, const Judge<Case, Result>& judge,
                               const CampaignOptions& options, const std::vector<Case>& first = {},
                               std::type_identity_t<RulingObserver<Case, Result>> observe = {}) {
  return detail::Campaign<Case, Result>(domain, judge, options, std::move(observe)).run(first);
}

template <class Case, class Result>
Finding<Case, Result> campaign(const Trial<Case, Result>& trial, const CampaignOptions& options,
                               const std::vector<Case>& first = {}) {
  return campaign(trial.domain, Examiner(trial), options, first);
}

}  // namespace rulefuzz
