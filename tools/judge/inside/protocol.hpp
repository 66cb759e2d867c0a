// What rulefuzz and the processes inside a cell agree on. The Python, JavaScript and Java servers repeat it.
//
// A request is one line: extra arguments, each ended by a tab. A reply is one line:
// "wait-status cpu-microseconds peak-KiB ending". The input and output are files in memory.
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>

namespace rulefuzz::inside {

inline constexpr int kRequestFd = 3;
inline constexpr int kReplyFd = 4;
inline constexpr int kLifelineFd = 5;  // Closes when rulefuzz ends, however it does.
inline constexpr int kFilterFd = 6;
inline constexpr int kFirstExtraFd = 7;  // Two more files, for a checker.
inline constexpr int kFdCount = 9;

enum Ending : int {
  kClean = 0,
  kLeftProcesses = 1,
  kUnsupported = 2,  // A warm server met something that only a cold run does rightly.
  kCannotStart = 3,  // The status is errno.
};

/// A traced program writes these to the first extra file: one with its counted work, and then one for each site.
struct TraceEntry {
  std::uint32_t site;   // An address, or in Python a line and the line before it, in 12 bits each.
  std::uint32_t value;  // How often it ran. For a comparison, a float: the smallest difference between its sides.
};
inline constexpr std::uint32_t kComparisonBit = 1U << 31;
inline constexpr std::uint32_t kEqualityBit = 1U
                                              << 30;  // Equal sides have an entry apart, or they would hide the rest.
inline constexpr int kTooMuchWork = 97;               // The exit code of a traced run that was cut short.

/// Starts a line on standard error that is a warning for the user.
inline constexpr const char* kNotePrefix = "\x01rulefuzz:";

inline void reply(int status, long microseconds, long peak_kib, Ending ending) {
  char line[96];
  const int length = std::snprintf(line, sizeof line, "%d %ld %ld %d\n", status, microseconds, peak_kib, ending);
  if (write(kReplyFd, line, static_cast<std::size_t>(length)) < 0) _exit(1);
}

/// The caller must be a subreaper, so that all that the child left behind is now its own.
inline void wait_and_reply(pid_t child) {
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) return reply(errno, 0, 0, kCannotStart);
  const long microseconds =
      (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
  reply(status, microseconds, usage.ru_maxrss, waitpid(-1, nullptr, WNOHANG | __WALL) < 0 ? kClean : kLeftProcesses);
}

}  // namespace rulefuzz::inside
