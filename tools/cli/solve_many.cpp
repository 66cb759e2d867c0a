#include "tools/cli/solve_many.hpp"

#include <poll.h>

#include <condition_variable>

#include "rulefuzz/engine/workers.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::size_t kReadBytes = 1 << 15;  // Each page of the buffer costs as much to get as ten boards to solve.
constexpr std::size_t kMostWaitingBatches = 64;

// Cuts the stream between inputs.
class Splitter {
 public:
  /// Batches that have arrived are joined until they are `least_bytes` long.
  Splitter(const fs::path& file, const Bulk& bulk, std::size_t batch, std::size_t least_bytes)
      : name_(file), file_(open_input(file)), bulk_(bulk), batch_(batch), least_bytes_(least_bytes) {
    buffer_.reserve(2 * kReadBytes);
  }

  // Returns false at the end.
  bool next(std::string& text) {
    std::size_t length = 0;
    while ((length = bulk_.whole_inputs(unread(), batch_)) == 0 && !has_ended_) fill();
    for (std::size_t more = length; more > 0 && length < least_bytes_; length += more)
      more = bulk_.whole_inputs(unread().substr(length), batch_);
    if (length == 0) length = buffer_.size() - used_;
    text.assign(buffer_, used_, length);
    used_ += length;
    return length > 0;
  }

  /// Answers what the fast parser can take straight from the buffer, which saves cutting and copying. It reads on
  /// until there is a whole input that the parser leaves. Returns how far it came.
  Position answer_in_place(const std::function<void(std::string_view)>& emit) {
    constexpr double kSecondsWorthAWrite = 0.02;  // Waking the reader of a pipe takes as long as 100 small boards.
    Position extent;
    Stopwatch unwritten;
    for (std::string answers;; fill()) {
      throw_if_interrupted();
      const std::size_t length = bulk_.solve_prefix(unread(), answers);
      extent = extent.after(unread().substr(0, length));
      used_ += length;
      // An input that was left only for being near the end of the buffer is taken after the next read.
      const std::size_t left = bulk_.whole_inputs(unread(), 1);
      const bool waits = !has_ended_ && would_wait();
      const bool stops = has_ended_ || (left > 0 && (waits || unread().size() >= left + Bulk::kSlackBytes));
      if (stops || waits || length == 0 || unwritten.seconds() > kSecondsWorthAWrite) {
        emit(std::exchange(answers, ""));
        unwritten = {};
      }
      if (stops) return extent;
    }
  }

 private:
  [[nodiscard]] std::string_view unread() const { return std::string_view(buffer_).substr(used_); }

  [[nodiscard]] bool would_wait() const {
    pollfd input{file_.get(), POLLIN};
    return poll(&input, 1, 0) <= 0;
  }

  void fill() {
    const bool is_first = buffer_.empty();
    buffer_.erase(0, std::exchange(used_, 0));
    if (buffer_.size() > kMaxInputBytes) throw InputError("one input is larger than the limit of 64 MiB");
    // A large input is read in growing steps, so that it is not scanned again for every block.
    const std::size_t goal = buffer_.size() > kReadBytes ? 2 * buffer_.size() : 0;
    do {
      has_ended_ = read_some(file_.get(), buffer_, kReadBytes, name_) == 0;
    } while (!has_ended_ && buffer_.size() < std::min(goal, kMaxInputBytes + 1));
    if (!is_first || !is_utf16(buffer_)) return;
    while (read_some(file_.get(), buffer_, kReadBytes, name_) > 0) {
      if (buffer_.size() > kMaxInputBytes) throw InputError("a UTF-16 stream may be 64 MiB at most; save it as UTF-8");
    }
    buffer_ = to_utf8(buffer_);
    has_ended_ = true;
  }

  fs::path name_;
  Descriptor file_;
  const Bulk& bulk_;
  std::size_t batch_;
  std::size_t least_bytes_;
  std::string buffer_;
  std::size_t used_ = 0;
  bool has_ended_ = false;
};

struct Answers {
  std::string text;
  Position extent;  // Of the batch, or up to its error.
  std::optional<std::string> error;
};

Answers solve_batch(const Jury& jury, bool by_reference, std::string& text) {
  Answers answers{"", Position{}.after(text)};
  const std::size_t length = text.size();
  text.append(Bulk::kSlackBytes, ' ');
  const std::size_t done =
      !by_reference && jury.game.bulk.solve_prefix ? jury.game.bulk.solve_prefix(text, answers.text) : 0;
  TextReader reader(std::string_view(text).substr(done, length - done));
  try {
    while (!reader.at_end()) {
      throw_if_interrupted();
      const std::size_t start = reader.offset();
      answers.text += solved(jury, by_reference, jury.inputs.read(reader));
      if (reader.offset() == start) reader.end_input();
    }
  } catch (const ParseError& error) {
    answers.extent = Position{}.after(std::string_view(text).substr(0, done)).then(error.position);
    answers.error = error.what();
  }
  return answers;
}

}  // namespace

std::string solved(const Jury& jury, bool by_reference, const Input& input) {
  return text_of(by_reference ? jury.answers().plain_answer(input) : jury.answers().answer_at_any_size(input));
}

void solve_many(const Jury& jury, bool by_reference, const fs::path& file, unsigned jobs,
                const std::function<void(std::string_view)>& emit) {
  if (!jury.game.bulk.whole_inputs)
    throw InputError("--many needs an `input` description, to tell where each input ends");
  // Small boards are solved sooner than their answers are written one batch at a time.
  constexpr std::size_t kBytesWorthAWrite = 4096;
  const Bulk& bulk = jury.game.bulk;
  const bool has_fast_parser = !by_reference && bulk.solve_prefix;
  Splitter splitter(file, bulk, by_reference ? std::min<std::size_t>(bulk.batch, 16) : bulk.batch,
                    has_fast_parser ? kBytesWorthAWrite : 0);
  std::mutex reading;
  std::size_t next_ticket = 0;
  std::atomic<bool> stopped{false};

  std::mutex writing;  // Guards these four.
  std::condition_variable has_room;
  std::map<std::size_t, Answers> waiting;
  std::size_t next_to_emit = 0;
  Position position;

  const auto work = [&] {
    for (std::string text; !stopped;) {
      throw_if_interrupted();
      if (jobs == 1 && has_fast_parser) position = position.then(splitter.answer_in_place(emit));
      std::unique_lock turn(reading);
      if (!splitter.next(text)) return;
      const std::size_t ticket = next_ticket++;
      turn.unlock();
      Answers answers = solve_batch(jury, by_reference, text);

      std::unique_lock lock(writing);
      has_room.wait(lock, [&] { return stopped || ticket < next_to_emit + kMostWaitingBatches; });
      waiting.emplace(ticket, std::move(answers));
      for (; const auto ready = waiting.extract(next_to_emit); ++next_to_emit) {
        emit(ready.mapped().text);
        position = position.then(ready.mapped().extent);
        if (const auto& error = ready.mapped().error) throw InputError(located(input_name(file), position, *error));
      }
      has_room.notify_all();
    }
  };
  run_workers(jobs, work, [&] {
    const std::lock_guard lock(writing);
    stopped = true;
    has_room.notify_all();
  });
}

}  // namespace rulefuzz::jobs
