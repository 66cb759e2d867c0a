#include "rulefuzz/engine/isolation.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "rulefuzz/engine/account.hpp"
#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz::detail {
namespace {

constexpr std::size_t kMostChecks = 4096;
constexpr int kTickMilliseconds = 4;
constexpr double kLeastPatience = 0.02;
constexpr double kPatienceToTheSlowest = 50;
constexpr double kWaitingToWorking = 5;  // A deadlock uses no CPU, and neither does a busy machine's queue.

// What the two processes share.
struct Board {
  std::atomic<std::size_t> current{0};
  std::atomic<Turn> turn{Turn::neither};
  off_t errors_before_the_turn = 0;
  bool has_report = false;
  bool has_ended = false;
  double slowest_seconds = 0;
  std::array<Verdict, kMostChecks> statuses;
  std::array<char, 1 << 16> text;  // The result or the detail of the last check, or of the first that was skipped.
};

Board* own_board = nullptr;  // In a child.

int required(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

constexpr std::string_view kReportMark = "runtime error: ";

std::string text_from(int file, off_t start) {
  std::string text(static_cast<std::size_t>(std::max<off_t>(0, lseek(file, 0, SEEK_CUR) - start)), '\0');
  if (!text.empty())
    text.resize(static_cast<std::size_t>(std::max<ssize_t>(0, pread(file, text.data(), text.size(), start))));
  return text;
}

[[noreturn]] void run_checks(Board& board, std::size_t count, const Isolation::Check& check) {
  own_board = &board;
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (std::size_t index = 0; index < count; ++index) {
    board.current = index;
    const auto start = std::chrono::steady_clock::now();
    const Outcome<std::string> outcome = check(index);
    board.slowest_seconds = std::max(board.slowest_seconds,
                                     std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    board.statuses.at(index) = outcome.status;
    const bool fails = is_a_failure(outcome);
    const std::string& text = outcome.status == Verdict::AC ? outcome.result : outcome.detail;
    if (fails || (board.text[0] == 0 && !text.empty()))
      board.text.at(text.copy(board.text.data(), board.text.size() - 1)) = 0;
    if (fails) break;
    if (index + 1 == count) board.current = count;
  }
  board.has_ended = true;
  std::fflush(nullptr);
  _exit(0);
}

class Child {
 public:
  Child(std::size_t count, const Isolation::Check& check) {
    void* const shared = mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    required(shared == MAP_FAILED ? -1 : 0, "mmap");
    board = new (shared) Board;  // Its arrays stay untouched, and so zero.
    errors_ = required(memfd_create("errors", MFD_CLOEXEC), "memfd_create");
    std::array<int, 2> ends{};
    required(pipe2(ends.data(), O_CLOEXEC), "pipe");
    lifeline_ = ends[0];
    std::fflush(nullptr);  // Or the child would print it again.
    id_ = required(fork(), "fork");
    if (id_ == 0) {
      dup2(errors_, STDERR_FILENO);
      try {
        run_checks(*board, count, check);
      } catch (...) {
        std::terminate();  // It must not unwind into the test that it is a copy of.
      }
    }
    close(ends[1]);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    close(lifeline_);
    close(errors_);
    munmap(board, sizeof(Board));
  }

  /// Returns false if one check outlasts the patience, and has the child ended.
  bool wait(double patience) {
    clockid_t cpu_clock = 0;
    clock_getcpuclockid(id_, &cpu_clock);
    std::size_t watched = kMostChecks + 1;
    double cpu_at_start = 0;
    for (Stopwatch on_this_check;;) {
      pollfd end{lifeline_, POLLIN, 0};
      if (waitpid(id_, &status, poll(&end, 1, kTickMilliseconds) > 0 ? 0 : WNOHANG) == id_) return true;
      timespec used{};
      clock_gettime(cpu_clock, &used);
      const double cpu = static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
      if (std::exchange(watched, board->current.load()) != watched)
        std::tie(cpu_at_start, on_this_check) = std::pair(cpu, Stopwatch());
      if (cpu - cpu_at_start < patience && on_this_check.seconds() < kWaitingToWorking * patience) continue;
      kill(id_, SIGKILL);
      waitpid(id_, &status, 0);
      return false;
    }
  }

  /// Of the last turn: from a sanitizer's report on, or else how they end.
  [[nodiscard]] std::string errors() const {
    constexpr std::size_t kMostShown = 4000;
    const std::string text = text_from(errors_, board->errors_before_the_turn);
    const std::size_t report = std::min(text.find(kReportMark), text.find("==ERROR: "));
    if (report != std::string::npos) return text.substr(text.rfind('\n', report) + 1, kMostShown);
    return text.substr(text.size() - std::min(text.size(), kMostShown));
  }

  Board* board;
  int status = 0;

 private:
  pid_t id_;
  int lifeline_;
  int errors_;
};

std::string how_it_ended(int status) {
  return WIFSIGNALED(status) ? std::string("crashed: ") + strsignal(WTERMSIG(status))
                             : "ended the process with status " + std::to_string(WEXITSTATUS(status));
}

}  // namespace

void Isolation::note_turn(Turn turn) {
  if (own_board == nullptr) return;
  // UBSan reports and goes on.
  if (own_board->turn != Turn::neither) {
    const std::string errors = text_from(STDERR_FILENO, own_board->errors_before_the_turn);
    own_board->has_report = errors.find(kReportMark) != std::string::npos;
    if (own_board->has_report) _exit(0);
    own_board->errors_before_the_turn += std::ssize(errors);
  }
  own_board->turn.store(turn, std::memory_order_relaxed);
}

std::vector<Outcome<std::string>> Isolation::run(std::size_t count, const Check& check, Patience patience) {
  count = std::min(count, kMostChecks);
  const double scaled = std::max(kLeastPatience, kPatienceToTheSlowest * slowest_seconds_);
  Child child(count, check);
  const bool is_in_time = child.wait(patience == Patience::full ? hang_seconds_ : std::min(hang_seconds_, scaled));
  const Board& board = *child.board;
  slowest_seconds_ = std::max(slowest_seconds_.load(), board.slowest_seconds);

  const std::size_t last = std::min(board.current.load(), count - 1);
  std::vector<Outcome<std::string>> outcomes(last + 1);
  const std::string text = board.text.data();
  for (std::size_t index = 0; index <= last; ++index) {
    Outcome<std::string>& outcome = outcomes[index];
    outcome.status = board.statuses.at(index);
    const bool has_failed = board.current == index;
    if (outcome.status != Verdict::AC && (has_failed || board.current == count)) outcome.detail = text;
    if (outcome.status == Verdict::AC && has_failed) outcome.result = text;
  }
  if (board.has_ended) return outcomes;
  const std::string errors = child.errors();
  const std::string what = !is_in_time        ? "did not end"
                           : board.has_report ? "did what the sanitizers object to"
                                              : how_it_ended(child.status);
  const bool is_the_references = board.turn != Turn::candidate && (is_in_time || patience == Patience::full);
  const Verdict status = is_the_references ? Verdict::SKIP : is_in_time ? Verdict::RE : Verdict::TLE;
  outcomes.back() = {status, "", what + (errors.empty() ? "" : "\n" + errors)};
  return outcomes;
}

}  // namespace rulefuzz::detail
