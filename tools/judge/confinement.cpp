#include "tools/judge/confinement.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <memory>
#include <mutex>

#include "tools/judge/inside/landlock.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

// Not all of /usr or /etc: people keep their own files there.
const std::vector<fs::path>& system_paths() {
  static const std::vector<fs::path> kPaths = [] {
    std::vector<fs::path> paths;
    for (const char* folder : {"bin", "lib", "lib32", "lib64", "libexec", "include", "share"}) {
      for (const fs::path root : {"/", "/usr", "/usr/local"}) paths.push_back(root / folder);
    }
    std::error_code error;
    for (const fs::path& entry : fs::directory_iterator("/etc", error)) {
      for (const std::string_view prefix : words_of("alternatives ld.so. java python pypy localtime")) {
        if (entry.filename().string().starts_with(prefix)) paths.push_back(entry);
      }
    }
    paths.emplace_back("/etc/ssl/openssl.cnf");
    std::erase_if(paths, [&](const fs::path& path) { return !fs::exists(path, error); });
    return paths;
  }();
  return kPaths;
}

class Filter {
 public:
  void answer(int error, std::string_view calls, const std::vector<scmp_arg_cmp>& only_if = {}) {
    for (const std::string_view call : words_of(calls)) {
      const int number = seccomp_syscall_resolve_name(std::string(call).c_str());
      if (number != __NR_SCMP_ERROR) answer(error, number, only_if);
    }
  }

  void answer(int error, int number, const std::vector<scmp_arg_cmp>& only_if = {}) {
    require(seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(static_cast<unsigned>(error)), number,
                                   static_cast<unsigned>(only_if.size()), only_if.data()));
  }

  void end_process(int number, scmp_arg_cmp only_if) {
    require(seccomp_rule_add_array(context_.get(), SCMP_ACT_KILL_PROCESS, number, 1, &only_if));
  }

  std::string program() {
    const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    require(seccomp_export_bpf(context_.get(), file.get()));
    return read_file("/proc/self/fd/" + std::to_string(file.get()));
  }

 private:
  static void require(int result) {
    errno = -result;
    if (result != 0) throw ToolError(with_errno("cannot build the system call filter"));
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

scmp_arg_cmp has_bits(unsigned argument, scmp_datum_t mask, scmp_datum_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, bits};
}

// Without namespaces, the calls that Landlock does not cover would reach the user's files and processes.
void close_landlock_gaps(Filter& filter, int version) {
  constexpr int kFchmodat2 = 452;
  constexpr int kSetxattrat = 463;
  constexpr int kRemovexattrat = 466;
  constexpr int kFileSetattr = 469;
  constexpr scmp_datum_t kIoctlSetFlags = 0x40086602;
  constexpr scmp_datum_t kIoctlSetAttributes = 0x401C5820;
  constexpr scmp_datum_t kIoctlSetOwner = 0x8901;
  constexpr scmp_datum_t kIoctlSetGroup = 0x8902;
  // Linkers and archivers stop if these fail, so they pretend to work.
  filter.answer(0, "chmod fchmod fchmodat utime utimes futimesat utimensat");
  filter.answer(EPERM,
                "chown fchown lchown fchownat truncate setxattr lsetxattr fsetxattr removexattr lremovexattr "
                "fremovexattr setpriority ioprio_set sched_setscheduler sched_setparam sched_setattr "
                "sched_setaffinity migrate_pages move_pages inotify_add_watch fanotify_init syslog");
  for (const int call : {kFchmodat2, kSetxattrat, kRemovexattrat, kFileSetattr}) filter.answer(ENOSYS, call);
  filter.answer(EPERM, "prlimit64", {{0, SCMP_CMP_NE, 0, 0}});
  for (const scmp_datum_t request : {kIoctlSetFlags, kIoctlSetAttributes, kIoctlSetOwner, kIoctlSetGroup}) {
    filter.answer(EPERM, "ioctl", {has_bits(1, 0xFFFFFFFF, request)});
  }
  if (version >= inside::landlock::kFirstVersionWithSignalScope) return;
  filter.answer(EPERM, "rt_sigqueueinfo rt_tgsigqueueinfo");
  for (const auto& [call, signal_argument] :
       {std::pair(SCMP_SYS(kill), 1U), {SCMP_SYS(tkill), 1U}, {SCMP_SYS(tgkill), 2U}}) {
    filter.answer(EPERM, call, {{signal_argument, SCMP_CMP_NE, SIGABRT, 0}});
    filter.end_process(call, {signal_argument, SCMP_CMP_EQ, SIGABRT, 0});
  }
  for (const scmp_datum_t command : {F_SETOWN, F_SETOWN_EX})
    filter.answer(EPERM, "fcntl", {has_bits(1, 0xFFFFFFFF, command)});
  // Before version 3, opening a file to read it could also empty it.
  filter.answer(EACCES, "open", {has_bits(1, O_ACCMODE | O_TRUNC, O_TRUNC)});
  filter.answer(EACCES, "openat", {has_bits(2, O_ACCMODE | O_TRUNC, O_TRUNC)});
  filter.answer(ENOSYS, "openat2");
}

std::string make_filter(Confinement confinement, int landlock_version) {
  Filter filter;
  filter.answer(EACCES, "socket connect bind");
  filter.answer(EACCES, "socketpair", {has_bits(1, 0xE, SOCK_DGRAM)});
  // One process group holds everything, so that one signal ends it.
  filter.answer(EPERM, "setsid setpgid");
  filter.answer(EPERM,
                "ptrace process_vm_readv process_vm_writev unshare setns mount umount2 pivot_root chroot bpf "
                "perf_event_open userfaultfd keyctl add_key request_key open_by_handle_at");
  filter.answer(EPERM, "clone", {has_bits(0, CLONE_NEWUSER, CLONE_NEWUSER)});
  filter.answer(EPERM, "clone", {has_bits(0, CLONE_PARENT, CLONE_PARENT)});
  // These hold memory that no process is charged for, or outlive a run. Libraries do without them on ENOSYS.
  filter.answer(ENOSYS,
                "clone3 io_uring_setup memfd_create memfd_secret pidfd_open pidfd_getfd "
                "pidfd_send_signal shmget shmat shmctl msgget msgsnd msgrcv msgctl semget semop semtimedop "
                "semctl mq_open mq_unlink");
  filter.answer(EOPNOTSUPP, "fallocate");
  if (confinement == Confinement::landlock) close_landlock_gaps(filter, landlock_version);
  return filter.program();
}

}  // namespace

std::string name_of(Confinement confinement) {
  return confinement == Confinement::bubblewrap ? "bubblewrap"
         : confinement == Confinement::landlock ? "landlock"
                                                : "none";
}

Arguments bubblewrap_command(const Access& access) {
  const auto bubblewrap = find_tool("bwrap");
  if (!bubblewrap) throw ToolError("bwrap is not installed (package bubblewrap)");
  Arguments command{*bubblewrap, "--unshare-all", "--as-pid-1", "--cap-drop", "ALL",
                    "--proc",    "/proc",         "--dev",      "/dev"};
  for (const fs::path& path : system_paths()) {
    if (fs::is_symlink(path) && path.parent_path() == "/") {
      command.insert(command.end(), {"--symlink", fs::read_symlink(path), path});
    } else {
      command.insert(command.end(), {"--ro-bind", path, path});
    }
  }
  const auto is_system = [](const fs::path& path) {
    return std::ranges::any_of(system_paths(),
                               [&](const fs::path& root) { return path.string().starts_with((root / "").string()); });
  };
  for (const fs::path& path : access.readable) {
    if (!is_system(path)) command.insert(command.end(), {"--ro-bind-try", path, path});
  }
  for (const fs::path& path : access.writable) command.insert(command.end(), {"--bind", path, path});
  // bubblewrap before 0.7 cannot size the folder. The cell watches its size in any case.
  static const bool kCanSize = contains(read_file(*bubblewrap), "--size");
  if (kCanSize) command.insert(command.end(), {"--size", std::to_string(access.scratch_bytes)});
  command.insert(command.end(), {"--tmpfs", access.scratch, "--remount-ro", "/dev", "--remount-ro", "/", "--"});
  return command;
}

Arguments landlock_rules(const Access& access) {
  Arguments rules{"w", access.scratch, "w", "/dev/null"};
  for (const char* path : {"/proc", "/dev/zero", "/dev/random", "/dev/urandom", "/sys/devices/system/cpu"}) {
    rules.insert(rules.end(), {"r", path});
  }
  for (const auto* paths : {&system_paths(), &access.readable, &access.writable}) {
    for (const fs::path& path : *paths) rules.insert(rules.end(), {paths == &access.writable ? "w" : "r", path});
  }
  return rules;
}

std::string system_call_filter(Confinement confinement, int landlock_version) {
  static std::mutex mutex;
  static std::map<std::pair<Confinement, int>, std::string> made;
  const std::lock_guard lock(mutex);
  std::string& filter = made[{confinement, landlock_version}];
  if (filter.empty()) filter = make_filter(confinement, landlock_version);
  return filter;
}

int kernels_landlock_version() { return inside::landlock::version(); }

}  // namespace rulefuzz::judge
