#include "tools/judge/dialogue.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <future>

#include "rulefuzz/engine/workers.hpp"
#include "tools/judge/build_cache.hpp"
#include "tools/judge/inherited_limits.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr int kRelayTickMilliseconds = 10;
constexpr int kLooksToBeSure = 3;
constexpr std::size_t kMostPendingBytes = kMiB;  // As much as a judge's pipe holds.

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw ToolError(with_errno("cannot connect two programs"));
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }

  Descriptor reading;
  Descriptor writing;
};

// One program, which a thread of its own watches.
class Side {
 public:
  Side(const Speaker& speaker, int bell) : streams{.input = input.reading.get(), .output = output.writing.get()} {
    fcntl(input.writing.get(), F_SETFL, O_NONBLOCK);
    fcntl(output.reading.get(), F_SETFL, O_NONBLOCK);
    Request request = speaker.request;
    request.streams = &streams;
    std::packaged_task<RunRecord()> run([&speaker, request] { return speaker.program.run_connected(request); });
    record_ = run.get_future();
    watcher_ = std::async(std::launch::async, [run = std::move(run), bell]() mutable {
      run();
      eventfd_write(bell, 1);
    });
  }
  Side(const Side&) = delete;
  Side& operator=(const Side&) = delete;
  ~Side() { streams.must_stop = true; }

  [[nodiscard]] bool has_ended() const {
    return record_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  /// Waits for the end.
  [[nodiscard]] const RunRecord& record() const { return record_.get(); }

  void end_input() {
    if (pending.empty()) input.writing = Descriptor();
  }

  Pipe input;
  Pipe output;
  Streams streams;
  std::string pending;  // Said to it, and not yet in its pipe.
  std::size_t bytes_said = 0;

 private:
  std::shared_future<RunRecord> record_;
  std::future<void> watcher_;  // Last, as its end waits for the thread.
};

class Relay {
 public:
  Relay(const Speaker& solution, const Speaker& judge)
      : limits_(solution.program.limits()), judge_(judge, bell_.get()), solution_(solution, bell_.get()) {}

  Dialogue run(const std::function<bool(const RunRecord&)>& accepts) {
    for (bool is_quiet = true;;) {
      wait_for_news(is_quiet || !(solution_.has_ended() || judge_.has_ended()) ? kRelayTickMilliseconds : 0);
      // Whatever a side said before it was seen in some state is passed on before that state counts.
      const State solution = state_of(solution_);
      const State judge = state_of(judge_);
      const bool has_spoken = pass_on(solution_, judge_, judge);
      is_quiet = !pass_on(judge_, solution_, solution) && !has_spoken;
      if (judge == State::ended && !accepts(judge_.record())) return ended();
      if (solution_.bytes_said > limits_.output_mib * kMiB) return cut_short(Stop::over_output);
      if (!is_quiet || solution == State::awake || judge == State::awake) since_life_ = {};
      if (!is_quiet) continue;
      if (solution == State::ended && judge == State::ended) return ended();
      if (judge == State::ended) solution_.end_input();
      if (solution == State::ended && !let_the_judge_finish(judge)) return cut_short(solution_.record().stop);
      if (solution == State::waiting_for_input && judge == State::waiting_for_input) return cut_short(Stop::deadlocked);
      if (since_life_.seconds() < limits_.wall_seconds()) continue;
      if (solution == State::ended) return ended();
      return cut_short(judge == State::waiting_for_input ? Stop::deadlocked : Stop::over_time);
    }
  }

 private:
  enum class State { awake, asleep, waiting_for_input, ended };

  static State state_of(const Side& side) {
    if (side.has_ended()) return State::ended;
    if (side.streams.waiting_for_input >= kLooksToBeSure) return State::waiting_for_input;
    return side.streams.asleep >= kLooksToBeSure ? State::asleep : State::awake;
  }

  void wait_for_news(int milliseconds) const {
    const auto speech_of = [](const Side& side, const Side& listener) {
      return pollfd{listener.pending.size() < kMostPendingBytes ? side.output.reading.get() : -1, POLLIN, 0};
    };
    const auto room_of = [](const Side& side) {
      return pollfd{side.pending.empty() ? -1 : side.input.writing.get(), POLLOUT, 0};
    };
    std::array watched{pollfd{bell_.get(), POLLIN, 0}, speech_of(solution_, judge_), speech_of(judge_, solution_),
                       room_of(solution_), room_of(judge_)};
    poll(watched.data(), watched.size(), milliseconds);
    eventfd_t rings = 0;
    if (watched[0].revents != 0) eventfd_read(bell_.get(), &rings);
  }

  // Returns whether any byte has moved.
  bool pass_on(Side& speaker, Side& listener, State listeners_state) {
    std::array<char, 1 << 16> block;
    const ssize_t heard = listener.pending.size() < kMostPendingBytes
                              ? read(speaker.output.reading.get(), block.data(), block.size())
                              : 0;
    if (heard > 0) {
      const std::string_view text(block.data(), static_cast<std::size_t>(heard));
      speaker.bytes_said += text.size();
      listener.pending += text;
      note(&speaker == &judge_, text);
    }
    if (listeners_state == State::ended) listener.pending.clear();
    const ssize_t told = listener.pending.empty()
                             ? 0
                             : write(listener.input.writing.get(), listener.pending.data(), listener.pending.size());
    if (told > 0) listener.pending.erase(0, static_cast<std::size_t>(told));
    if (heard <= 0 && told <= 0) return false;
    for (Streams* streams : {&speaker.streams, &listener.streams}) streams->asleep = streams->waiting_for_input = 0;
    return true;
  }

  // The start and the end of a long dialogue are kept.
  void note(bool is_the_judges, std::string_view text) {
    constexpr std::size_t kMostTurns = 200;
    constexpr std::size_t kLongestTurn = 2000;
    if (transcript_.empty() || transcript_.back().is_the_judges != is_the_judges)
      transcript_.push_back({is_the_judges, ""});
    std::string& turn = transcript_.back().text;
    turn += text.substr(0, kLongestTurn - turn.size());
    if (transcript_.size() <= kMostTurns) return;
    const auto middle = transcript_.begin() + kMostTurns / 2;
    transcript_.erase(middle, middle + 2)->text = "...\n";
  }

  // After a failure, the judge first deals with all that it was told. Returns false if it need not be heard out.
  bool let_the_judge_finish(State judge) {
    const Verdict verdict = outcome_of(solution_.record(), limits_).status;
    if (verdict != Verdict::AC && judge == State::awake) return true;
    if (verdict != Verdict::AC && verdict != Verdict::RE) return false;
    judge_.end_input();
    dialogue_.judge_heard_the_end = !judge_.input.writing;
    return true;
  }

  Dialogue ended() {
    solution_.streams.must_stop = judge_.streams.must_stop = true;
    dialogue_.solution = solution_.record();
    dialogue_.solution.transcript = std::move(transcript_);
    dialogue_.judge = judge_.record();
    return std::move(dialogue_);
  }

  Dialogue cut_short(Stop why) {
    Dialogue dialogue = ended();
    dialogue.solution.stop = why;
    dialogue.judge_was_stopped = true;
    return dialogue;
  }

  Limits limits_;
  Descriptor bell_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
  Side judge_;
  Side solution_;
  Stopwatch since_life_;
  std::vector<Turn> transcript_;
  Dialogue dialogue_;
};

}  // namespace

Dialogue converse(const Speaker& solution, const Speaker& judge, const std::function<bool(const RunRecord&)>& accepts) {
  return Relay(solution, judge).run(accepts);
}

}  // namespace rulefuzz::judge
