#include "tools/judge/cell.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <fmt/core.h>
#include <sys/wait.h>
#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <sstream>

#include "rulefuzz/engine/workers.hpp"
#include "tools/judge/build_cache.hpp"
#include "tools/judge/inherited_limits.hpp"
#include "tools/judge/inside/protocol.hpp"
#include "tools/judge/process_group.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr int kTickMilliseconds = 10;
constexpr double kLongestTick = 0.1;  // A longer one means that rulefuzz itself was paused or starved.
constexpr double kPatience = 20;      // Times the wall limit, for a run that gets no CPU.
constexpr std::size_t kMostProcesses = 64;
constexpr std::size_t kMostThreads = 512;
constexpr std::size_t kOwnProcessesKib = 8192;
constexpr std::size_t kMostKeptOfAFile = 8192;

void require(bool done, const char* what) {
  if (!done) throw ToolError(with_errno(std::string("cannot run a program: ") + what));
}

// A cell holds a dozen, and each worker has cells for every program and hash seed.
void allow_many_descriptors() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

class MemoryFile {
 public:
  MemoryFile() : file_(memfd_create("rulefuzz", MFD_CLOEXEC)) { require(static_cast<bool>(file_), "memfd_create"); }
  [[nodiscard]] int fd() const { return file_.get(); }

  // The offset is shared with the processes inside, so this rewinds theirs too.
  void set(std::string_view content) const {
    require(ftruncate(fd(), static_cast<off_t>(content.size())) == 0, "ftruncate");
    require(content.empty() || pwrite(fd(), content.data(), content.size(), 0) == std::ssize(content), "pwrite");
    lseek(fd(), 0, SEEK_SET);
  }

  // By the time of access, as a program that opens /dev/stdin has an offset of its own.
  void forget_reads() const {
    const std::array<timespec, 2> times{{{0, 0}, {0, UTIME_OMIT}}};
    futimens(fd(), times.data());
  }
  [[nodiscard]] bool was_read() const {
    struct stat status {};
    return fstat(fd(), &status) == 0 && status.st_atime != 0;
  }

  [[nodiscard]] std::string content() const {
    struct stat status {};
    require(fstat(fd(), &status) == 0, "fstat");
    std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(0, pread(fd(), bytes.data(), bytes.size(), 0))));
    return bytes;
  }

 private:
  Descriptor file_;
};

struct Channel {
  enum Kind { inward, outward, both_ways };

  explicit Channel(Kind kind) {
    std::array<int, 2> ends{};
    require((kind == both_ways ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                               : pipe2(ends.data(), O_CLOEXEC)) == 0,
            "pipe");
    ours = Descriptor(ends[kind == inward ? 1 : 0]);
    theirs = Descriptor(ends[kind == inward ? 0 : 1]);
  }

  Descriptor ours;
  Descriptor theirs;
};

Descriptor receive_descriptor(int socket) {
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
  int fd = -1;
  if (recvmsg(socket, &message, MSG_CMSG_CLOEXEC) == 1 && CMSG_FIRSTHDR(&message) != nullptr) {
    std::memcpy(&fd, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof fd);
  }
  return Descriptor(fd);
}

Arguments command_line(const CellPlan& plan, const fs::path& scratch) {
  Access access{plan.readable, {}, scratch, plan.limits.scratch_mib * kMiB};
  access.readable.push_back(kit_folder());
  if (!plan.workshop.empty()) access.writable.push_back(plan.workshop);
  Arguments line = plan.confinement == Confinement::bubblewrap ? bubblewrap_command(access) : Arguments{};
  line.insert(line.end(),
              {kit_folder() / "warden", plan.serves ? "serve" : "spawn", name_of(plan.confinement),
               plan.workshop.empty() ? scratch : plan.workshop, scratch, std::to_string(affordable_stack(plan.limits)),
               std::to_string(plan.limits.output_mib * kMiB + 1)});
  if (plan.confinement == Confinement::landlock) std::ranges::copy(landlock_rules(access), std::back_inserter(line));
  line.emplace_back("--");
  for (const std::string& word : plan.command) line.push_back(replaced(word, "{scratch}", scratch.string()));
  return line;
}

Arguments environment_for(const CellPlan& plan, const std::string& scratch) {
  Arguments environment = plan.environment;
  environment.insert(environment.end(),
                     {"PATH=/usr/bin:/bin:/usr/local/bin", "LANG=C.UTF-8", "HOME=" + scratch, "TMPDIR=" + scratch});
  if (plan.serves) environment.emplace_back("RULEFUZZ_SERVE=1");
  return environment;
}

void note_sleep(const GroupUsage& usage, Streams& streams) {
  const auto count = [](std::atomic<int>& looks, bool holds) { holds ? ++looks : looks = 0; };
  count(streams.asleep, !usage.is_held_back);
  count(streams.waiting_for_input, !usage.is_held_back && usage.reads_a_pipe);
}

}  // namespace

class Cell::Running {
 public:
  Running(const CellPlan& plan, const Streams* streams) : plan_(plan) {
    static const auto kIgnored = std::signal(SIGPIPE, SIG_IGN);  // A cell that has died is found by its silence.
    static_cast<void>(kIgnored);
    allow_many_descriptors();
    if (plan.confinement != Confinement::bubblewrap) own_scratch_.emplace();
    const fs::path scratch = own_scratch_ ? own_scratch_->path() : kMountedScratch;
    const MemoryFile filter;
    if (plan.confinement != Confinement::none) filter.set(system_call_filter(plan.confinement, plan.landlock_version));
    group_.emplace(
        command_line(plan, scratch), environment_for(plan, scratch),
        std::vector{streams != nullptr ? streams->input : input_.fd(),
                    streams != nullptr ? streams->output : output_.fd(), errors_.theirs.get(), requests_.theirs.get(),
                    replies_.theirs.get(), lifeline_.theirs.get(), filter.fd(), extras_[0].fd(), extras_[1].fd()});
    for (Channel* channel : {&errors_, &requests_, &replies_, &lifeline_}) channel->theirs = Descriptor();
    fcntl(errors_.ours.get(), F_SETFL, O_NONBLOCK);
    scratch_ = receive_descriptor(lifeline_.ours.get());
    throw_if_interrupted();
    if (scratch_) return;
    std::string why;
    read_errors(why);
    throw ToolError("cannot confine with " + name_of(plan.confinement) + ": " + std::string(trimmed(why)));
  }

  [[nodiscard]] bool is_alive() const { return group_.has_value(); }
  [[nodiscard]] std::size_t resident_kib() const { return group_->usage().resident_kib; }

  RunRecord run(const Request& request) {
    input_.set(request.input);
    if (!plan_.serves) input_.forget_reads();
    output_.set("");
    for (std::size_t i = 0; i < request.extra_files.size(); ++i) extras_.at(i).set(request.extra_files[i]);
    std::string line;
    for (const std::string& argument : request.arguments) line += argument + '\t';
    line += '\n';

    RunRecord record;
    const Stopwatch clock;
    record.stop = write(requests_.ours.get(), line.data(), line.size()) < 0
                      ? Stop::lost
                      : await_reply(record, request.seconds.value_or(plan_.limits.seconds), request.streams);
    record.read_input = !plan_.serves && input_.was_read();
    record.read_to_the_end = !plan_.serves && lseek(input_.fd(), 0, SEEK_CUR) == std::ssize(request.input);
    if (plan_.confinement == Confinement::landlock && WIFSIGNALED(record.status) &&
        WTERMSIG(record.status) == kStandInForAbort)
      record.status = SIGABRT;
    record.usage.wall_seconds = clock.seconds();
    const bool left_processes = record.left_traces;
    if (record.stop == Stop::exited && !left_processes && !scratch_is_empty()) {
      record.left_traces = true;
      const fs::path kept = scratch_path() / request.kept_file;
      if (fs::is_regular_file(fs::symlink_status(kept))) record.extra_output = read_start(kept, kMostKeptOfAFile);
      if (scratch_is_full()) record.stop = Stop::over_scratch;
      if (!clear_scratch()) group_.reset();
    }
    if (record.stop != Stop::exited || left_processes) group_.reset();
    while (read_errors(record.errors)) {
    }
    record.output = output_.content();
    if (request.reads_back) record.extra_output = extras_[0].content();
    return record;
  }

 private:
  Stop await_reply(RunRecord& record, double seconds, Streams* streams) {
    std::array<pollfd, 2> watched{{{replies_.ours.get(), POLLIN, 0}, {errors_.ours.get(), POLLIN, 0}}};
    std::optional<double> cpu_before;
    double watched_seconds = 0;
    double asleep_seconds = 0;
    for (Stopwatch since_look;;) {
      poll(watched.data(), watched.size(), kTickMilliseconds);
      throw_if_interrupted();
      if (watched[0].revents != 0) return read_reply(record);
      if (watched[1].revents != 0 && !read_errors(record.errors)) watched[1].fd = -1;
      if (streams != nullptr && streams->must_stop) return Stop::over_time;
      if (since_look.seconds() < kTickMilliseconds / 1e3) continue;
      const double tick = std::min(std::exchange(since_look, {}).seconds(), kLongestTick);
      // Counting starts at the first look, so quick runs cost nothing. The reply has the exact time.
      const GroupUsage usage = group_->usage(streams != nullptr);
      if (!cpu_before) cpu_before = usage.cpu_seconds;
      record.usage.cpu_seconds = usage.cpu_seconds - *cpu_before;
      record.usage.peak_kib = std::max(record.usage.peak_kib, usage.resident_kib);
      if (usage.processes > kMostProcesses || usage.threads > kMostThreads) return Stop::over_processes;
      if (usage.resident_kib > plan_.limits.memory_mib * 1024 + kOwnProcessesKib) return Stop::over_memory;
      if (scratch_is_full()) return Stop::over_scratch;
      if (streams != nullptr) note_sleep(usage, *streams);
      if (streams != nullptr && !usage.is_held_back && record.usage.cpu_seconds <= seconds) continue;
      watched_seconds += tick;
      asleep_seconds += usage.is_held_back ? 0 : tick;
      const double cpu_seconds = record.usage.cpu_seconds;
      const double share = seconds / plan_.limits.seconds;
      if (cpu_seconds > seconds || cpu_seconds + asleep_seconds > share * plan_.limits.wall_seconds() ||
          asleep_seconds > plan_.limits.most_sleep_seconds)
        return Stop::over_time;
      if (watched_seconds > kPatience * plan_.limits.wall_seconds()) {
        throw ToolError(
            fmt::format("no fair run can be had: the machine is too busy, or the program is paused; it got {:.1f} s of "
                        "CPU time in {:.0f} s",
                        cpu_seconds, watched_seconds));
      }
    }
  }

  Stop read_reply(RunRecord& record) const {
    std::array<char, 128> line{};
    if (read(replies_.ours.get(), line.data(), line.size() - 1) <= 0) return Stop::lost;
    std::istringstream fields(line.data());
    long microseconds = 0;
    int ending = 0;
    if (!(fields >> record.status >> microseconds >> record.usage.peak_kib >> ending)) return Stop::lost;
    record.usage.cpu_seconds = static_cast<double>(microseconds) / 1e6;
    record.left_traces = ending == inside::kLeftProcesses;
    return ending == inside::kUnsupported   ? Stop::unsupported
           : ending == inside::kCannotStart ? Stop::cannot_start
                                            : Stop::exited;
  }

  // Returns whether there was anything to read.
  bool read_errors(std::string& errors) const {
    std::array<char, 1 << 16> block;
    const ssize_t count = read(errors_.ours.get(), block.data(), block.size());
    if (count <= 0) return false;
    errors.append(block.data(), static_cast<std::size_t>(count));
    const std::size_t kept = plan_.limits.errors_kept;
    if (errors.size() > 2 * kept) errors.erase(kept, errors.size() - 2 * kept);
    return true;
  }

  [[nodiscard]] fs::path scratch_path() const { return "/proc/self/fd/" + std::to_string(scratch_.get()); }

  [[nodiscard]] bool scratch_is_empty() const {
    constexpr ssize_t kDotEntriesBytes = 48;
    std::array<char, 512> entries;
    lseek(scratch_.get(), 0, SEEK_SET);
    return getdents64(scratch_.get(), entries.data(), entries.size()) == kDotEntriesBytes;
  }

  [[nodiscard]] bool scratch_is_full() const {
    const std::uintmax_t bytes =
        bytes_below(scratch_path()) + (plan_.workshop.empty() ? 0 : bytes_below(plan_.workshop));
    return bytes > plan_.limits.scratch_mib * kMiB;
  }

  [[nodiscard]] bool clear_scratch() const {
    std::error_code error;
    for (const fs::path& entry : fs::directory_iterator(scratch_path(), error)) fs::remove_all(entry, error);
    return scratch_is_empty();
  }

  const CellPlan& plan_;
  std::optional<TempFolder> own_scratch_;
  MemoryFile input_;
  MemoryFile output_;
  std::array<MemoryFile, 2> extras_;
  Channel errors_{Channel::outward};
  Channel requests_{Channel::inward};
  Channel replies_{Channel::outward};
  Channel lifeline_{Channel::both_ways};
  Descriptor scratch_;
  std::optional<ProcessGroup> group_;  // Last, so that the processes end before their scratch folder goes.
};

std::string extra_file_path(int index) { return "/proc/self/fd/" + std::to_string(inside::kFirstExtraFd + index); }

Cell::Cell(CellPlan plan) : plan_(std::move(plan)) {}
Cell::~Cell() = default;

RunRecord Cell::run(const Request& request) {
  // Held here during the run, so that an exception ends the processes.
  std::unique_ptr<Running> running = running_ ? std::move(running_) : std::make_unique<Running>(plan_, request.streams);
  RunRecord record = running->run(request);
  if (running->is_alive()) running_ = std::move(running);
  return record;
}

std::size_t Cell::resident_kib() const { return running_ ? running_->resident_kib() : 0; }

void Cell::reset() { running_.reset(); }

std::optional<std::string> why_unusable(Confinement confinement) {
  try {
    const RunRecord record = Cell({confinement, {"/bin/true"}, false, {}, {}, {}, {10}}).run({});
    if (record.has_succeeded()) return std::nullopt;
    return std::string(trimmed(record.errors));
  } catch (const ToolError& error) {
    return error.what();
  }
}

Confinement best_confinement() {
  static const Confinement kBest = [] {
    kit_folder();  // An unusable cache is its own error, not the confinement's.
    std::string reasons;
    for (const Confinement confinement : {Confinement::bubblewrap, Confinement::landlock}) {
      const auto why = why_unusable(confinement);
      if (!why) return confinement;
      reasons += "\n  " + name_of(confinement) + ": " + *why;
    }
    throw ToolError("this machine cannot confine programs. If you trust them, pass --no-sandbox." + reasons);
  }();
  return kBest;
}

}  // namespace rulefuzz::judge
