// A group of processes that rulefuzz started, watches and ends.
#pragma once

#include <sys/types.h>

#include "tools/judge/languages.hpp"

namespace rulefuzz::judge {

struct GroupUsage {
  double cpu_seconds = 0;
  std::size_t resident_kib = 0;
  std::size_t processes = 0;
  std::size_t threads = 0;
  bool is_held_back = false;  // Some thread waits for a CPU or a disk, runs, or is paused: the group is not asleep.
  bool reads_a_pipe = false;  // Some thread waits for one. It is looked for only on request.
};

class ProcessGroup {
 public:
  /// descriptors[i] becomes descriptor i. Throws ToolError.
  ProcessGroup(const Arguments& command, const Arguments& environment, const std::vector<int>& descriptors);
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;
  /// Kills every member, and waits until all are gone.
  ~ProcessGroup();

  [[nodiscard]] GroupUsage usage(bool looks_for_readers = false) const;

 private:
  pid_t leader_ = 0;
};

}  // namespace rulefuzz::judge
