#include "tools/judge/inherited_limits.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

bool mentions(const RunRecord& record, std::initializer_list<std::string_view> signs) {
  const std::string text = lower_case(record.errors + record.output.substr(0, 1000));
  return record.status != 0 && std::ranges::any_of(signs, [&](std::string_view sign) { return contains(text, sign); });
}

bool was_ended_by(const RunRecord& record, int signal) {
  return WIFSIGNALED(record.status) && WTERMSIG(record.status) == signal;
}

bool is_stuck(const RunRecord& record, const Limits& limits) {
  return record.stop == Stop::over_time && record.usage.cpu_seconds <= limits.seconds;
}

// A refused mapping shows as a message; or as a null pointer, an abort, or a wait for a thread that never started.
// Those three are the program's own where the limit is far above all that the judge would give it.
bool lacks_memory(const RunRecord& record, const Limits& limits, rlim_t most) {
  constexpr rlim_t kRoomForARuntime = rlim_t{4096} * kMiB;
  const bool is_roomy = most >= kRoomForARuntime + 4 * limits.memory_mib * kMiB;
  if (is_roomy) return mentions(record, {"reserve", "new thread", "native thread", "map segment", "unavailable"});
  return WIFSIGNALED(record.status) || is_stuck(record, limits) ||
         mentions(record, {"memory", "alloc", "reserve", "new thread", "native thread", "map segment", "unavailable"});
}

// Some runtimes ignore a failed write, and end well.
bool lacks_file_size(const RunRecord& record, const Limits& limits, rlim_t most) {
  return most <= limits.output_mib * kMiB && (record.output.size() >= most || was_ended_by(record, SIGXFSZ) ||
                                              mentions(record, {"file size limit", "file too large"}));
}

bool lacks_stack(const RunRecord& record, const Limits& limits, rlim_t most) {
  return most < limits.stack_bytes() && record.usage.peak_kib * 1024 >= most * 3 / 4 &&
         (was_ended_by(record, SIGSEGV) || mentions(record, {"overflowed its stack", "stack-overflow"}));
}

bool lacks_processes(const RunRecord& record, const Limits& limits, rlim_t /*most*/) {
  return is_stuck(record, limits) ||
         mentions(record, {"new thread", "native thread", "os thread", "pthread_create", "temporarily unavailable"});
}

bool lacks_time(const RunRecord& record, const Limits& limits, rlim_t most) {
  return static_cast<double>(most) <= limits.seconds &&
         (was_ended_by(record, SIGKILL) || was_ended_by(record, SIGXCPU));
}

struct Resource {
  int id;
  char flag;     // Of ulimit.
  rlim_t unit;   // In which ulimit counts.
  rlim_t ample;  // No run needs this much.
  bool (*may_have_hindered)(const RunRecord&, const Limits&, rlim_t most);

  [[nodiscard]] rlim_t most() const {
    rlimit limit{};
    getrlimit(id, &limit);
    return limit.rlim_max;
  }
  [[nodiscard]] std::string text() const { return fmt::format("ulimit -{} {}", flag, most() / unit); }
};

constexpr std::array<Resource, 6> kResources{{{RLIMIT_AS, 'v', 1024, RLIM_INFINITY, lacks_memory},
                                              {RLIMIT_DATA, 'd', 1024, RLIM_INFINITY, lacks_memory},
                                              {RLIMIT_FSIZE, 'f', 1024, 512 * kMiB, lacks_file_size},
                                              {RLIMIT_STACK, 's', 1024, 512 * kMiB, lacks_stack},
                                              {RLIMIT_NPROC, 'u', 1, 1024, lacks_processes},
                                              {RLIMIT_CPU, 't', 1, 3600, lacks_time}}};

}  // namespace

std::string inherited_limits() {
  std::vector<std::string> tight;
  for (const Resource& resource : kResources) {
    if (resource.most() < resource.ample) tight.push_back(resource.text());
  }
  return joined(tight, ", ");
}

std::size_t affordable_stack(const Limits& limits) {
  constexpr rlim_t kThreadsAllowedFor = 32;
  return std::min<rlim_t>(limits.stack_bytes(),
                          std::min(kResources[0].most(), kResources[1].most()) / kThreadsAllowedFor);
}

void require_unhindered(const RunRecord& record, const Limits& limits) {
  for (const Resource& resource : kResources) {
    if (resource.most() < resource.ample && resource.may_have_hindered(record, limits, resource.most())) {
      throw ToolError("no fair run can be had under `" + resource.text() + "`; start rulefuzz without that limit");
    }
  }
}

}  // namespace rulefuzz::judge
