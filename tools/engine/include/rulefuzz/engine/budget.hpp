// What a search may spend. Counts decide what is tried, and a deadline only stops.
#pragma once

#include <cstdint>
#include <utility>

#include "rulefuzz/engine/finding.hpp"
#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz {

inline constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

class Deadline {
 public:
  /// Gives seconds since any fixed moment.
  using Clock = std::function<double()>;

  explicit Deadline(double seconds = kForever, Clock clock = {})
      : clock_(clock ? std::move(clock) : [watch = Stopwatch()] { return watch.seconds(); }),
        end_(clock_() + seconds) {}

  [[nodiscard]] double seconds_left() const { return end_ - clock_(); }
  /// An interrupt makes every deadline pass.
  [[nodiscard]] bool has_passed() const { return interrupt_requested || seconds_left() <= 0; }
  /// The time that `work` takes is not counted.
  void pause_for(const std::function<void()>& work) {
    const double left = seconds_left();
    work();
    end_ = clock_() + left;
  }

 private:
  Clock clock_;
  double end_;
};

/// Not safe on several threads.
class Budget {
 public:
  struct Limits {
    std::uint64_t cases = kUnlimited;
    Work work = kUnlimited;
    double seconds = kForever;
    std::uint64_t core_cases = 0;  // The seconds start after this many,
    double core_seconds = 0;       // or after this long.
    Deadline::Clock clock = {};
  };

  explicit Budget(Limits limits);

  /// Whether there was room for one more case, of this weight.
  bool admit(std::uint64_t weight);
  void spend(Work work) { work_ += work; }
  /// After each run.
  void note_done(std::uint64_t weight);
  void pause_for(const std::function<void()>& work) { deadline_.pause_for(work); }

  [[nodiscard]] std::uint64_t admitted() const { return admitted_; }
  [[nodiscard]] Work work() const { return work_; }
  [[nodiscard]] bool is_spent() const { return admitted_ >= limits_.cases || work_ >= limits_.work; }
  /// At least one case is run, however short the time.
  [[nodiscard]] bool is_overdue();

 private:
  void start_the_clock();

  Limits limits_;
  bool is_in_core_;
  Deadline deadline_;
  std::uint64_t admitted_ = 0;
  std::uint64_t done_ = 0;
  Work work_ = 0;
};

}  // namespace rulefuzz
