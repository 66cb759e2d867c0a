// The first process of a cell. It is small and static, so that what it starts begins quickly and looks small.
//
// Usage: warden spawn|serve bubblewrap|landlock|none FOLDER SCRATCH STACK FILE_SIZE [r PATH | w PATH]... -- COMMAND...
// `spawn` runs COMMAND once for each request; `serve` becomes COMMAND, which answers requests itself.
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/utsname.h>

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#include "tools/judge/inside/landlock.hpp"
#include "tools/judge/inside/protocol.hpp"

namespace rulefuzz::inside {
namespace {

void require(bool done, const char* what) {
  if (done) return;
  std::perror(what);
  _exit(1);
}

bool is(const char* text, const char* word) { return std::strcmp(text, word) == 0; }

void lower_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
  // A program may raise its stack, as on a judge; the memory limit still holds.
  if (resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
  require(setrlimit(resource, &limit) == 0, "setrlimit");
}

// Before Linux 5.14 the process limit counts the user's processes outside the namespace too.
bool counts_processes_by_namespace() {
  utsname system{};
  return uname(&system) == 0 && strverscmp(system.release, "5.14") >= 0;
}

// The scratch folder may exist only in this mount namespace, so rulefuzz gets it as a descriptor.
void send_folder(const char* path) {
  const int folder = open(path, O_RDONLY | O_DIRECTORY);
  require(folder >= 0, path);
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof folder)] = {};
  msghdr message{nullptr, 0, &data, 1, control, sizeof control, 0};
  cmsghdr* header = CMSG_FIRSTHDR(&message);
  *header = {CMSG_LEN(sizeof folder), SOL_SOCKET, SCM_RIGHTS};
  std::memcpy(CMSG_DATA(header), &folder, sizeof folder);
  require(sendmsg(kLifelineFd, &message, 0) == 1, "sendmsg");
  close(folder);
}

void restrict_paths(char** paths) {
  const landlock::Ruleset ruleset = landlock::everything_known(landlock::version());
  const long rules = syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0);
  require(rules >= 0, "landlock_create_ruleset");
  for (; !is(*paths, "--"); paths += 2) {
    const int fd = open(paths[1], O_PATH);
    struct stat status {};
    if (fd < 0 || fstat(fd, &status) != 0) continue;
    std::uint64_t access = ruleset.files & (is(*paths, "w") ? landlock::kAllButDevices : landlock::kRead);
    if (!S_ISDIR(status.st_mode)) access &= landlock::kForFiles;
    const landlock::PathRule rule{access, fd};
    require(syscall(SYS_landlock_add_rule, rules, 1, &rule, 0) == 0, paths[1]);
    close(fd);
  }
  require(syscall(SYS_landlock_restrict_self, rules, 0) == 0, "landlock_restrict_self");
  close(static_cast<int>(rules));
}

void drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  __user_cap_data_struct none[2] = {};
  require(syscall(SYS_capset, &header, none) == 0, "capset");
  require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "no_new_privs");
}

void load_filter() {
  static sock_filter code[BPF_MAXINSNS];
  const ssize_t bytes = pread(kFilterFd, code, sizeof code, 0);
  const sock_fprog program{static_cast<unsigned short>(static_cast<std::size_t>(bytes) / sizeof code[0]), code};
  require(bytes > 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0, "seccomp");
}

// Not inlined: the child of vfork() shares this frame, and must not disturb the caller's.
[[gnu::noinline]] void spawn_and_reply(char** arguments) {
  static volatile int failure;
  failure = 0;
  const pid_t child = vfork();
  if (child == 0) {
    execv(arguments[0], arguments);
    failure = errno;
    _exit(127);
  }
  if (failure == 0) return wait_and_reply(child);
  waitpid(child, nullptr, 0);
  reply(failure, 0, 0, kCannotStart);
}

[[noreturn]] void spawn_on_request(char** command) {
  prctl(PR_SET_DUMPABLE, 0);  // Keeps the children from reopening these descriptors through /proc.
  fcntl(kRequestFd, F_SETFD, FD_CLOEXEC);
  fcntl(kReplyFd, F_SETFD, FD_CLOEXEC);
  static char request[4097];
  static char* arguments[sizeof request + 256];
  int fixed = 0;
  for (; command[fixed] != nullptr; ++fixed) {
    require(fixed < 255, "too many arguments");
    arguments[fixed] = command[fixed];
  }
  for (ssize_t length = 0; (length = read(kRequestFd, request, sizeof request - 1)) > 0;) {
    request[length] = '\0';
    int count = fixed;
    for (char *start = request, *end = nullptr; (end = std::strchr(start, '\t')) != nullptr; start = end + 1) {
      *end = '\0';
      arguments[count++] = start;
    }
    arguments[count] = nullptr;
    spawn_and_reply(arguments);
  }
  _exit(0);
}

// Stays outside the confinement, and ends the whole group once rulefuzz is gone.
[[noreturn]] void watch_lifeline() {
  close(kRequestFd);
  close(kReplyFd);
  prctl(PR_SET_DUMPABLE, 0);
  pollfd lifeline{kLifelineFd, POLLIN, 0};
  while (poll(&lifeline, 1, -1) < 0) {
  }
  kill(0, SIGKILL);
  _exit(0);
}

}  // namespace
}  // namespace rulefuzz::inside

int main(int argc, char** argv) {
  using namespace rulefuzz::inside;
  if (argc < 9) return 2;
  const char* const confinement = argv[2];
  char** const paths = argv + 7;
  char** command = paths;
  while (!is(*command++, "--")) {
  }
  for (int fd = kFdCount; syscall(SYS_close_range, fd, ~0U, 0) != 0 && fd < 1024; ++fd) close(fd);
  send_folder(argv[4]);
  const pid_t worker = fork();
  require(worker >= 0, "fork");
  if (worker > 0) watch_lifeline();

  close(kLifelineFd);
  require(chdir(argv[3]) == 0, argv[3]);
  require(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0, "subreaper");
  // What the user's shell has lowered is raised again, as far as it may be.
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU, RLIMIT_NPROC}) lower_limit(resource, RLIM_INFINITY);
  lower_limit(RLIMIT_STACK, std::strtoull(argv[5], nullptr, 10));
  lower_limit(RLIMIT_FSIZE, std::strtoull(argv[6], nullptr, 10));
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_NOFILE, 1024);
  if (is(confinement, "bubblewrap") && counts_processes_by_namespace()) lower_limit(RLIMIT_NPROC, 1024);
  if (!is(confinement, "none")) {
    drop_privileges();
    if (is(confinement, "landlock")) restrict_paths(paths);
    load_filter();
  }
  close(kFilterFd);
  if (is(argv[1], "spawn")) spawn_on_request(command);
  execv(command[0], command);
  require(false, command[0]);
}
