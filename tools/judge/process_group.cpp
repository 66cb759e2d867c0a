#include "tools/judge/process_group.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <memory>

#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

std::vector<char*> pointers_to(const Arguments& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::size_t to_number(std::string_view word) {
  std::size_t number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return number;
}

// The fields of proc(5) from the third on: the second is a name, which may hold anything.
std::vector<std::string_view> fields_of(std::string_view stat) { return words_of(stat.substr(stat.rfind(')') + 1)); }

bool is_awake(const std::vector<std::string_view>& fields) { return !fields.empty() && contains("RDTt", fields[0]); }

bool is_awake_thread(const fs::path& thread) { return is_awake(fields_of(read_start(thread / "stat", 1024))); }

bool reads_a_pipe(const fs::path& thread) { return read_start(thread / "wchan", 64).ends_with("pipe_read"); }

bool has_thread(const fs::path& process, bool (*is_wanted)(const fs::path&)) {
  std::error_code error;
  for (fs::directory_iterator thread(process / "task", error); !error && thread != end(thread);
       thread.increment(error)) {
    if (is_wanted(thread->path())) return true;
  }
  return false;
}

void add_usage(const fs::path& process, GroupUsage& usage) {
  const std::string stat = read_start(process / "stat", 1024);
  const std::vector<std::string_view> fields = fields_of(stat);
  const auto field = [&](std::size_t number) { return number - 3 < fields.size() ? to_number(fields[number - 3]) : 0; };
  usage.cpu_seconds +=
      static_cast<double>(field(14) + field(15) + field(16) + field(17)) / static_cast<double>(sysconf(_SC_CLK_TCK));
  usage.threads += field(20);
  usage.resident_kib += field(24) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) / 1024;
  ++usage.processes;
  usage.is_held_back =
      usage.is_held_back || is_awake(fields) || (field(20) > 1 && has_thread(process, is_awake_thread));
}

}  // namespace

ProcessGroup::ProcessGroup(const Arguments& command, const Arguments& environment,
                           const std::vector<int>& descriptors) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // Orphans come to us, so that the destructor can wait for them.
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::vector<Descriptor> copies;  // Above the targets, so that none is overwritten before its turn.
  for (const int fd : descriptors) {
    copies.emplace_back(fcntl(fd, F_DUPFD_CLOEXEC, static_cast<int>(descriptors.size())));
    posix_spawn_file_actions_adddup2(&actions, copies.back().get(), static_cast<int>(copies.size()) - 1);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  const int error = posix_spawn(&leader_, command[0].c_str(), &actions, &attributes, pointers_to(command).data(),
                                pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) throw ToolError(with_errno("cannot start " + command[0]));
}

ProcessGroup::~ProcessGroup() {
  kill(-leader_, SIGKILL);
  while (waitpid(-leader_, nullptr, __WALL) > 0 || errno == EINTR) {
  }
}

GroupUsage ProcessGroup::usage(bool looks_for_readers) const {
  GroupUsage usage;
  const std::unique_ptr<DIR, int (*)(DIR*)> processes(opendir("/proc"), closedir);
  while (const dirent* entry = processes ? readdir(processes.get()) : nullptr) {
    const auto pid = static_cast<pid_t>(to_number(entry->d_name));
    if (pid <= 0 || getpgid(pid) != leader_) continue;
    const fs::path process = fs::path("/proc") / entry->d_name;
    add_usage(process, usage);
    if (looks_for_readers && !usage.reads_a_pipe) usage.reads_a_pipe = has_thread(process, reads_a_pipe);
  }
  return usage;
}

}  // namespace rulefuzz::judge
