// What a run has found wrong with the problem itself.
#pragma once

#include <map>
#include <mutex>

#include "tools/inputs/directed.hpp"
#include "tools/support/files.hpp"

namespace rulefuzz {

struct ProblemFault {
  std::string topic;  // Of the faults of one topic, the one with the smallest input is kept.
  std::string what;
  Input input;
  bool forbids_a_pass = false;  // The rest may still decide a failure.

  [[nodiscard]] std::string text() const;
};

/// Safe on several threads.
class FaultLog {
 public:
  void note(ProblemFault fault);
  [[nodiscard]] std::vector<ProblemFault> all() const;
  /// Why nobody can pass. Nothing if somebody can.
  [[nodiscard]] std::optional<std::string> bar_to_a_pass() const;

 private:
  mutable std::mutex mutex_;
  std::map<std::string, ProblemFault> by_topic_;
};

}  // namespace rulefuzz
