#include "tools/search/rounds.hpp"

#include <condition_variable>

#include "tools/support/log.hpp"

namespace rulefuzz::search {
namespace {

// With nothing new for this long, there is nothing else. A refusal says less than a repeat: legal cases may be rare.
constexpr std::uint64_t kMostBarrenDraws = 20000;
constexpr std::uint64_t kRefusalsToARepeat = 10;
constexpr std::size_t kLargeCase = 600;
constexpr std::size_t kMostLargeCases = 4;

// In microseconds, roughly.
constexpr std::uint64_t kSlowerWhenTraced = 8;
constexpr std::uint64_t kCostOfADraw = 500;
constexpr std::uint64_t kCostOfARun = 1500;
constexpr std::uint64_t kCostOfAProbe = 400;
constexpr std::uint64_t kBytesToAMicrosecond = 8;

std::shared_ptr<Conductor> reference_as_a_subject(const Jury& jury) {
  return conductor_of([&jury](const Input& input) {
    Answer answer = jury.answers().answer(input);
    return answer.is_known() ? std::optional(std::move(answer.text)) : std::nullopt;
  });
}

// Lets workers through one at a time, in the order of their cases.
class Turnstile {
 public:
  bool in_turn(std::size_t place, const std::function<bool()>& step) {
    std::unique_lock lock(mutex_);
    while (!has_moved_on_.wait_for(lock, std::chrono::milliseconds(100), [&] { return next_ == place; }))
      throw_if_interrupted();
    ++next_;
    has_moved_on_.notify_all();
    return step();
  }

 private:
  std::mutex mutex_;
  std::condition_variable has_moved_on_;
  std::size_t next_ = 0;
};

}  // namespace

Rounds::Rounds(const Jury& jury, const std::optional<Referee>& referee, CampaignOptions given)
    : options(std::move(given)),
      jury_(jury),
      has_subject_(referee.has_value()),
      referee_(referee.value_or(Referee(jury, reference_as_a_subject(jury)))) {}

std::vector<Attempt> Rounds::run(std::size_t count, Build build, const std::function<Attempt(std::size_t)>& draw) {
  if (is_over()) return {};
  std::vector<Attempt> attempts(count);
  Turnstile turnstile;
  std::uint64_t room = options.cases - finding.cases - finding.unanswered;
  std::atomic<std::size_t> first_failure{count};
  std::vector<std::atomic<bool>> has_ended(count);
  const auto work = [&](std::size_t i) {
    const std::unique_ptr<std::atomic<bool>, void (*)(std::atomic<bool>*)> ending(
        &has_ended[i], [](std::atomic<bool>* flag) { *flag = true; });
    const auto is_needed = [&] {
      wait_until([&] { return std::all_of(has_ended.data(), &has_ended[i], std::identity()); });
      return i < first_failure;
    };
    Attempt& attempt = attempts[i];
    std::optional<std::uint64_t> hash;
    try {
      if (i < first_failure && !is_out_of_time()) attempt = draw(i);
      attempt.is_legal = jury_.domain().is_legal(attempt.input);
      if (attempt.is_legal) hash = attempt.input.identity();
    } catch (...) {
      turnstile.in_turn(i, [] { return false; });
      throw;
    }
    const bool is_due = turnstile.in_turn(i, [&] { return hash && room > 0 && seen_.insert(*hash) && room-- > 0; });
    if (!is_due || i > first_failure) return;
    build == Build::traced ? try_traced(attempt, is_needed) : try_plainly(attempt, is_needed);
    has_run_ = true;
    if (attempt.is_run && attempt.ruling.fails()) lower_to(first_failure, i);
  };
  try {
    parallel_for(options.jobs, count, work);
  } catch (const Interrupted&) {
    log::debug("interrupted");  // What was found so far stands.
  }
  for (Attempt& attempt : attempts) {
    if (!finding.failure) take_in(attempt);
  }
  if (options.on_progress) options.on_progress(finding.cases);
  return attempts;
}

void Rounds::try_plainly(Attempt& attempt, const std::function<bool()>& is_needed) const {
  Referee referee = referee_;
  TextRuling ruling = referee.try_case(attempt.input);
  if (ruling.verdict == Verdict::TLE && is_needed && !is_needed()) return;
  attempt.ruling = ruling.fails() ? referee.confirm(attempt.input, std::move(ruling)) : std::move(ruling);
  attempt.is_run = true;
}

// Whatever does not pass is tried again on the plain builds.
void Rounds::try_traced(Attempt& attempt, const std::function<bool()>& is_needed) const {
  const auto traced_output = [&](const judge::Tracer& tracer, std::size_t program) {
    judge::Trace trace = tracer.run(attempt.input.text());
    attempt.paths.at(program) = std::move(trace.sites);
    attempt.work = trace.work;
    attempt.cost += trace.work;
    return std::move(trace.output);
  };
  std::optional<std::string> expected;
  if (reference_tracer) {
    expected = traced_output(*reference_tracer, 0);
  } else if (Answer answer = referee_.answers().answer(attempt.input); answer.is_known()) {
    expected = std::move(answer.text);
  }
  const std::optional<std::string> actual = subject_tracer ? traced_output(*subject_tracer, 1) : expected;
  if (expected && actual && (subject_tracer || !has_subject_)) {
    attempt.ruling =
        referee_.weigh(attempt.input, {AnswerState::known, *expected}, {.result = *actual, .provisional = true});
  } else if (expected && actual) {
    attempt.ruling = referee_.expecting(*expected).try_case(attempt.input);
  }
  attempt.is_run = attempt.ruling.passes();
  if (!attempt.is_run) try_plainly(attempt, is_needed);
}

void Rounds::take_in(Attempt& attempt) {
  const std::uint64_t bytes = attempt.input ? attempt.input.text().size() : 0;
  cost += kCostOfADraw + bytes / kBytesToAMicrosecond;
  cost += attempt.probes * (kCostOfAProbe + attempt.cost / kSlowerWhenTraced / 2);
  barren_draws_ = attempt.is_run ? 0 : barren_draws_ + (attempt.is_legal ? kRefusalsToARepeat : 1);
  if (!attempt.is_run) return;
  if (attempt.cost > 0 && bytes > kLargeCase) {
    traced_work_ += attempt.cost;
    traced_bytes_ += bytes;
  }
  cost += kCostOfARun + (attempt.cost > 0 ? attempt.cost : bytes * (traced_work_ / kSlowerWhenTraced) / traced_bytes_);
  const TextRuling& ruling = attempt.ruling;
  tally.add(attempt.input, ruling, &referee_.answers());
  ++(ruling.verdict == Verdict::SKIP ? finding.unanswered : finding.cases);
  if (ruling.fails())
    std::tie(finding.failure, failing_shape) = std::pair(failure_of(attempt.input, ruling), attempt.shape);
  if (!attempt.has_run_through()) return;

  const std::size_t values = attempt.input.measure().values;
  if (2 * values > most_values_ && values > kLargeCase) {
    if (large_cases.size() == kMostLargeCases) large_cases.erase(large_cases.begin());
    large_cases.push_back(attempt.input);
  }
  most_values_ = std::max(most_values_, values);
  if (ruling.actual.usage.cpu_seconds > slowest_seconds_)
    std::tie(slowest_seconds_, finding.slowest) = std::pair(ruling.actual.usage.cpu_seconds, attempt.input);
}

void Rounds::pause_for(const std::function<void()>& work) {
  const Stopwatch pause;
  work();
  paused_seconds_ += pause.seconds();
}

bool Rounds::is_out_of_time() const {
  return interrupt_requested || (has_run_ && clock_.seconds() - paused_seconds_ >= seconds_);
}

bool Rounds::is_over() const {
  return finding.failure || finding.cases + finding.unanswered >= options.cases || barren_draws_ > kMostBarrenDraws ||
         is_out_of_time();
}

}  // namespace rulefuzz::search
