// Surviving what a candidate does: in a process of its own, or else with last words on a fatal signal.
#pragma once

#include <atomic>

#include "rulefuzz/engine/subject.hpp"
#include "rulefuzz/engine/turn.hpp"

namespace rulefuzz::detail {

/// Runs checks in a forked process. A check's result is empty where the two agree. Safe on several threads.
class Isolation {
 public:
  enum class Patience {
    scaled,  // From the cases so far. Such a time-out is only a suspicion.
    full,
  };
  using Check = std::function<Outcome<std::string>(std::size_t)>;

  explicit Isolation(double hang_seconds) : hang_seconds_(hang_seconds) {}

  /// The outcomes of the checks from 0, up to `count` or to the first that fails.
  std::vector<Outcome<std::string>> run(std::size_t count, const Check& check, Patience patience);

  /// In a child, it tells the parent. A sanitizer's report in the turn that ends also ends the child.
  static void note_turn(Turn turn);

 private:
  double hang_seconds_;
  std::atomic<double> slowest_seconds_{0};
};

/// While one lasts, a fatal signal first prints what the crashing thread last gave to about_to_run().
class LastWords {
 public:
  LastWords();
  LastWords(const LastWords&) = delete;
  LastWords& operator=(const LastWords&) = delete;
  ~LastWords();

  /// Null once the run is over.
  static void about_to_run(const std::function<std::string()>* words);
};

}  // namespace rulefuzz::detail
