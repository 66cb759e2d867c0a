#include "tools/judge/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "tools/judge/inside/protocol.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr std::size_t kTraceLines = 8;
constexpr std::size_t kLongestTraceLine = 240;

bool is_failed_allocation(const std::string& errors) {
  constexpr std::array kSigns{"std::bad_alloc",         "MemoryError",          "heap out of memory",
                              "allocation failed",      "memory allocation of", "runtime: out of memory",
                              "allocation-size-too-big"};
  return std::ranges::any_of(kSigns, [&](const char* sign) { return contains(errors, sign); });
}

// The last lines; but Java, node, Go and the sanitizers say what matters first, so there from that line on.
std::string trace_of(const std::string& errors) {
  const std::vector<std::string_view> lines = lines_of(trimmed(errors));
  auto first = std::ranges::find_if(lines, [](std::string_view line) {
    const bool is_node_error = contains(line, "Error") && contains(line, ": ") && !line.starts_with(' ');
    return line.starts_with("Exception in thread \"") || line.starts_with("panic:") ||
           contains(line, "ERROR: AddressSanitizer") || is_node_error;
  });
  if (first == lines.end() || contains(errors, "Traceback (most"))
    first = lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), kTraceLines));
  std::string trace;
  for (std::size_t count = 0; first != lines.end() && count < kTraceLines; ++count)
    trace.append("\n").append((first++)->substr(0, kLongestTraceLine));
  return trace;
}

std::string how_it_ended(int status) {
  if (WIFEXITED(status)) return fmt::format("exit status {}", WEXITSTATUS(status));
  const char* name = sigabbrev_np(WTERMSIG(status));
  return name == nullptr ? fmt::format("signal {}", WTERMSIG(status))
                         : fmt::format("SIG{} ({})", name, sigdescr_np(WTERMSIG(status)));
}

std::pair<Verdict, std::string> status_of(const RunRecord& record, const Limits& limits) {
  if (record.rejection) return {Verdict::WA, *record.rejection};
  if (record.stop == Stop::deadlocked)
    return {Verdict::TLE, "your program waits for input, and has not flushed its output; the judge waits too"};
  if (record.stop == Stop::over_output || record.output.size() > limits.output_mib * kMiB)
    return {Verdict::OLE, fmt::format("more than {} MiB of output", limits.output_mib)};
  if (record.stop == Stop::over_processes) return {Verdict::RE, "too many processes or threads"};
  if (record.stop == Stop::over_scratch)
    return {Verdict::RE, fmt::format("more than {} MiB of files", limits.scratch_mib)};
  if (record.stop == Stop::over_memory ||
      (record.stop == Stop::exited && record.usage.peak_kib > limits.memory_mib * 1024)) {
    return {Verdict::MLE, fmt::format("more than {} MiB of memory", limits.memory_mib)};
  }
  if (record.status != 0 && is_failed_allocation(record.errors))
    return {Verdict::MLE, "an allocation failed" + trace_of(record.errors)};
  if (record.usage.cpu_seconds > limits.seconds)
    return {Verdict::TLE, fmt::format("more than {:g} s of CPU time", limits.seconds)};
  if (record.stop == Stop::over_time) {
    return {Verdict::TLE, fmt::format("still waiting or asleep after {:g} s (the limit is {:g} s of CPU time)",
                                      limits.wall_seconds(), limits.seconds)};
  }
  if (record.status != 0) return {Verdict::RE, how_it_ended(record.status) + trace_of(record.errors)};
  return {Verdict::AC, ""};
}

}  // namespace

Outcome<std::string> outcome_of(RunRecord record, const Limits& limits) {
  constexpr std::size_t kOutputKeptOfAFailedRun = 1 << 16;
  auto [status, detail] = status_of(record, limits);
  if (status != Verdict::AC) record.output = record.output.substr(0, kOutputKeptOfAFailedRun);
  return {status, std::move(record.output), std::move(detail), record.usage};
}

std::vector<std::string> take_notes(std::string& errors) {
  const std::string_view prefix = inside::kNotePrefix;
  std::vector<std::string> notes;
  for (std::size_t at = 0; (at = errors.find(prefix, at)) != std::string::npos;) {
    const std::size_t end = std::min(errors.find('\n', at), errors.size());
    notes.push_back(errors.substr(at + prefix.size(), end - at - prefix.size()));
    errors.erase(at, end + 1 - at);
  }
  return notes;
}

}  // namespace rulefuzz::judge
