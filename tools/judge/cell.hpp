// A cell: one confined place where one command runs many times. It reports what happened, and judges nothing.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>

#include "rulefuzz/engine/subject.hpp"
#include "tools/judge/confinement.hpp"

namespace rulefuzz::judge {

struct Limits {
  double seconds = 1;  // Of CPU time.
  std::size_t memory_mib = 512;
  std::size_t output_mib = 16;  // Also the size of any one file.
  std::size_t scratch_mib = 64;
  bool takes_time_bonus = true;
  bool takes_memory_bonus = true;
  double most_sleep_seconds = 1e9;  // For tools, whose ample limit should not be slept through.
  std::size_t errors_kept = 8192;   // Bytes, at each end of standard error.

  /// For CPU time and sleep together. Time spent waiting for a CPU, or paused, does not count.
  [[nodiscard]] double wall_seconds() const { return 2 * seconds + 1; }
  /// Below the memory limit, so that endless recursion is a crash; above the 64 MiB that node is told it has.
  [[nodiscard]] std::size_t stack_bytes() const { return std::clamp<std::size_t>(memory_mib * 3 / 4, 80, 512) * kMiB; }
};

struct CellPlan {
  Confinement confinement = Confinement::none;
  Arguments command;    // "{scratch}" stands for the scratch folder.
  bool serves = false;  // The command answers requests itself, instead of being started for each.
  Arguments environment;
  std::vector<fs::path> readable;
  fs::path workshop;  // If given, it is writable and the working folder. Otherwise the scratch folder is.
  Limits limits;
  int landlock_version = kernels_landlock_version();
};

/// Pipes for the standard streams of one run, and what another thread may see of that run and do to it.
struct Streams {
  int input = -1;
  int output = -1;
  // How many looks in a row have found it so. Its sleep is not held against it.
  std::atomic<int> asleep{0};
  std::atomic<int> waiting_for_input{0};
  std::atomic<bool> must_stop{false};
};

struct Request {
  std::string_view input;
  Arguments arguments = {};
  bool reads_back = false;                         // The program writes to the first extra file, and that is returned.
  std::vector<std::string_view> extra_files = {};  // Readable as extra_file_path(0) and (1).
  std::string_view kept_file = {};  // The start of this file in the working folder is returned as the extra output.
  std::optional<std::size_t> hash_seed = {};  // Otherwise it follows from the input.
  std::optional<double> seconds = {};         // Ends it sooner than the limit would.
  Streams* streams = nullptr;                 // Instead of `input`. Only the first run of a cell can have them.
};
std::string extra_file_path(int index);

enum class Stop {
  exited,
  over_time,
  over_memory,
  over_processes,
  over_scratch,
  over_output,
  deadlocked,
  unsupported,
  cannot_start,
  lost
};

/// What one side of a dialogue said before the other spoke.
struct Turn {
  bool is_the_judges;
  std::string text;
};

struct RunRecord {
  Stop stop = Stop::exited;
  int status = 0;  // From wait(), or errno for cannot_start.
  std::string output;
  std::string errors;  // The start and the end of standard error.
  Usage usage;
  std::string extra_output;
  bool read_input = false;
  bool read_to_the_end = false;          // Of standard input, though not where that was opened anew as a file.
  bool left_traces = false;              // Files or processes, which are gone by now.
  std::optional<std::string> rejection;  // An interactor's words.
  std::vector<Turn> transcript;

  [[nodiscard]] bool has_succeeded() const { return stop == Stop::exited && status == 0 && !rejection; }
  /// Nothing unless it has succeeded.
  [[nodiscard]] std::optional<std::string> take_output() {
    return has_succeeded() ? std::optional(std::move(output)) : std::nullopt;
  }
};

class Cell {
 public:
  explicit Cell(CellPlan plan);
  ~Cell();

  /// Starts the processes if need be. Throws ToolError or Interrupted.
  RunRecord run(const Request& request);
  [[nodiscard]] std::size_t resident_kib() const;
  /// Ends the processes; the next run starts new ones.
  void reset();

 private:
  class Running;
  CellPlan plan_;
  std::unique_ptr<Running> running_;
};

/// Why a confinement does not work on this machine, or nothing if it does.
std::optional<std::string> why_unusable(Confinement confinement);
/// bubblewrap, or else Landlock. Throws ToolError if neither works.
Confinement best_confinement();

}  // namespace rulefuzz::judge
