#include "tools/locate/specimens.hpp"

#include <cmath>

#include "generators/choices/mutate.hpp"

namespace rulefuzz::locating {
namespace {

constexpr std::size_t kCandidates = 300;
constexpr std::size_t kEnough = 20;  // Worth more than their share of the time.
constexpr std::size_t kMostFailing = 24;
constexpr std::size_t kMostPassing = 80;
constexpr std::size_t kSmallBytes = 120;
constexpr std::uint64_t kSpareFuel = 20000;
constexpr std::uint64_t kFuelToAStep = 16;  // Counts are rounded down, and a mended program may do more.

// About a second's worth.
std::uint64_t most_fuel(const judge::Program& program) {
  return program.language().adapter().schemata->steps_in_a_second;
}

}  // namespace

Specimens::Specimens(const Failing& failing, const mutants::Schema* tracer, const Effort& effort, double seconds)
    : failing_(failing),
      tracer_(tracer),
      domain_(failing.referee.jury().domain()),
      most_bytes_(std::clamp<std::size_t>(4 * failing.failure.input.text().size(), kSmallBytes, 40 * kSmallBytes)) {
  const Deadline with_enough(seconds);
  const Deadline with_too_few(4 * seconds);
  const TextFailure& failure = failing.failure;
  trace(all.emplace_back(Specimen{failure.input, ruling_of(failure).expected, true}), failure.verdict == Verdict::TLE);

  std::vector<std::optional<Specimen>> found(kCandidates);
  std::atomic<std::size_t> count{0};
  std::mutex mutex;
  SeenSet seen;
  seen.insert(failure.input.identity());
  parallel_for(effort.jobs, found.size(), [&](std::size_t i) {
    if ((count < kEnough ? with_too_few : with_enough).has_passed()) return;
    Rng rng(mix(effort.seed, i));
    const bool is_neighbour = i % 2 == 0 && failure.input.text().size() <= most_bytes_;
    const Input input = is_neighbour ? choices::variant_of(failure.input, rng) : domain_.case_at(effort.seed, i / 2);
    if (!input || input.text().size() > most_bytes_) return;
    if (const std::lock_guard lock(mutex); !seen.insert(input.identity())) return;
    found[i] = examine(input);
    count += found[i] ? 1 : 0;
  });
  are_too_few = count < kEnough && with_too_few.seconds_left() <= 0;
  std::size_t failures = 1;
  for (std::optional<Specimen>& specimen : found) {
    if (specimen && (specimen->fails ? failures++ < kMostFailing : all.size() < kMostFailing + kMostPassing))
      all.push_back(std::move(*specimen));
  }
  // How long a run that never ends should have taken is told by those that do.
  if (failure.verdict != Verdict::TLE) return;
  all.front().fuel = kSpareFuel + kFuelToAStep * failure.input.text().size();
  all.front().fuel = std::ranges::max(all, {}, &Specimen::fuel).fuel;
}

std::optional<Specimen> Specimens::examine(const Input& input) const {
  if (!domain_.is_legal(input)) return std::nullopt;
  // A run that would not end is cut short by its fuel, which is sooner than by the clock.
  if (failing_.failure.verdict == Verdict::TLE && tracer_ != nullptr &&
      !tracer_->own_output(input.text(), most_fuel(*failing_.subject.program()) / 20))
    return std::nullopt;
  const TextRuling run = Referee(failing_.referee).try_case(input);
  if (!run.passes() && run.verdict != failing_.failure.verdict) return std::nullopt;
  Specimen specimen{input, run.expected, run.fails()};
  trace(specimen, run.verdict == Verdict::TLE);
  return specimen;
}

void Specimens::trace(Specimen& specimen, bool hangs) const {
  const std::uint64_t fuel = most_fuel(*failing_.subject.program()) / (hangs ? 10 : 1);
  specimen.seconds = failing_.failure.actual.usage.cpu_seconds;
  if (tracer_ == nullptr || is_right(specimen, tracer_->own_output(specimen.input.text(), fuel)) == specimen.fails)
    return;
  const Stopwatch clock;
  specimen.counts = tracer_->trace(specimen.input.text(), fuel);
  specimen.seconds = clock.seconds();
  specimen.fuel = kSpareFuel;
  for (const auto& entry : *specimen.counts) specimen.fuel += hangs ? 0 : kFuelToAStep * entry.second;
}

void Specimens::add(const Input& input) {
  if (input.text().size() > 16 * most_bytes_) return;
  if (std::optional<Specimen> specimen = examine(input)) all.insert(all.begin() + 1, std::move(*specimen));
}

bool Specimens::is_right(const Specimen& specimen, const std::optional<std::string>& output) const {
  if (!output || !specimen.expected) return output.has_value();
  return failing_.referee.weigh(specimen.input, {AnswerState::known, *specimen.expected}, {.result = *output}).passes();
}

Spectrum Specimens::spectrum(std::optional<std::size_t> region) const {
  Spectrum runs;
  for (const Specimen& specimen : all) {
    if (specimen.counts && (!region || specimen.counts->contains(*region)))
      ++(specimen.fails ? runs.failing : runs.passing);
  }
  return runs;
}

double Specimens::suspicion(std::size_t region) const {
  const auto [failing, passing] = spectrum(region);
  return failing == 0
             ? 0
             : static_cast<double>(failing) / std::sqrt(static_cast<double>(spectrum().failing * (failing + passing)));
}

}  // namespace rulefuzz::locating
