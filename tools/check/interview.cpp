#include "tools/check/interview.hpp"

#include <cmath>

#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::size_t kSmallValues = 60;
constexpr std::size_t kLongestRow = 8;
constexpr double kSecondsForLargeOnes = 0.4;
constexpr double kQuickRun = 0.04;  // Seconds. A slower subject is asked less.
constexpr double kLeastShare = 0.25;

// Some warm servers report no CPU time.
double seconds_of(const Usage& usage) { return usage.cpu_seconds > 0 ? usage.cpu_seconds : usage.wall_seconds; }

std::size_t values_of(const Probe& probe) { return probe.input.measure().values; }

}  // namespace

Interview::Interview(Referee referee, const TextFailure& failure, unsigned jobs, double most_seconds)
    : referee_(std::move(referee)), jobs_(jobs), deadline_(most_seconds) {
  replies_.push_back({{failure.input, failure.expected}, failure.actual.result, true});
  asked_.insert(failure.input.identity());
}

void Interview::ask(std::vector<Probe> probes, std::size_t needed) {
  std::erase_if(probes, [&](const Probe& probe) { return !probe.input; });
  const auto large = std::stable_partition(probes.begin(), probes.end(),
                                           [](const Probe& probe) { return values_of(probe) <= kSmallValues; });
  std::stable_sort(large, probes.end(), [](const Probe& a, const Probe& b) { return values_of(a) < values_of(b); });
  std::vector<Probe> wave;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const std::size_t values = values_of(probes[i]);
    const double cost = seconds_for_a_value_ * static_cast<double>(values * (wave.size() + 1));
    const bool is_affordable = values <= kSmallValues || seconds_on_large_ones_ + cost < kSecondsForLargeOnes;
    if (i >= needed &&
        (!is_affordable || static_cast<double>(i) >= share_to_ask() * static_cast<double>(probes.size())))
      break;
    is_cut_short_ = is_cut_short_ || deadline_.seconds_left() <= 0;
    if (is_cut_short_) break;
    // A time-out says nothing of the logic, and more of them would only cost time.
    if (values < too_large_ && asked_.insert(probes[i].input.identity())) wave.push_back(probes[i]);
    if (wave.size() >= jobs_ * (values <= kSmallValues ? small_ones_in_a_row() : 1))
      ask_at_once(std::exchange(wave, {}));
  }
  ask_at_once(wave);
}

void Interview::ask_at_once(const std::vector<Probe>& probes) {
  std::vector<TextRuling> rulings(probes.size());
  parallel_for(jobs_, probes.size(),
               [&](std::size_t i) { rulings[i] = referee_.against(probes[i].expected).try_case(probes[i].input); });
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const Outcome<std::string>& run = rulings[i].actual;
    const std::size_t values = values_of(probes[i]);
    const double seconds = seconds_of(run.usage);
    if (values > kSmallValues) seconds_on_large_ones_ += seconds;
    if (values >= most_values_)
      std::tie(most_values_, seconds_for_a_value_) = std::pair(values, seconds / static_cast<double>(values));
    if (values <= kSmallValues) quickest_seconds_ = std::min(quickest_seconds_, seconds);
    if (run.status == Verdict::TLE) too_large_ = values / 2;
    if (run.status != Verdict::AC) continue;
    replies_.push_back(
        {probes[i], run.result.substr(0, 4 * probes[i].expected.size() + (1 << 16)), rulings[i].fails()});
  }
}

// Workers wait for one another after each wave, so a quick subject gets longer ones.
std::size_t Interview::small_ones_in_a_row() const { return quickest_seconds_ < kQuickRun / 2 ? kLongestRow : 1; }

double Interview::share_to_ask() const {
  if (quickest_seconds_ == kForever) return 1;
  return std::max(kQuickRun / std::max(quickest_seconds_, kQuickRun), kLeastShare);
}

bool Interview::agrees_with(const Fault& fault) const {
  std::size_t failures = 0;
  for (const auto& [probe, actual, is_wrong] : replies_) {
    if (fault.shows_in && !is_wrong) continue;  // Debug lines need not show on every input.
    const std::optional<bool> alike = behaves_alike(fault, probe.input, probe.expected, actual);
    if (alike.has_value() && !*alike) return false;
    failures += is_wrong && alike ? 1 : 0;
  }
  return failures > 0;
}

std::size_t Interview::failures() const {
  return static_cast<std::size_t>(std::ranges::count(replies_, true, &Reply::is_wrong));
}

std::vector<Note> Interview::observations() const {
  // How many large ones were asked depends on the machine, and a report should not.
  std::size_t small = 0;
  std::size_t failed = 0;
  for (const Reply& reply : replies_) {
    small += values_of(reply.probe) <= kSmallValues ? 1 : 0;
    failed += values_of(reply.probe) <= kSmallValues && reply.is_wrong ? 1 : 0;
  }
  std::vector<Note> notes{{"it failed {0} of {1} small inputs", {std::to_string(failed), std::to_string(small)}}};
  if (failures() < kFewestFailures) return notes;
  const auto always = [&](const auto& holds) {
    return std::ranges::all_of(replies_, [&](const Reply& reply) { return !reply.is_wrong || holds(reply); });
  };
  for (const int sign : {-1, 1}) {
    const auto leans = [&](auto actual, auto expected) { return sign < 0 ? actual < expected : actual > expected; };
    const auto answer_leans = [&](const Reply& reply) {
      const auto actual = number_in<std::int64_t>(trimmed(reply.actual));
      const auto expected = number_in<std::int64_t>(trimmed(reply.probe.expected));
      return actual && expected && leans(*actual, *expected);
    };
    if (always(answer_leans))
      notes.push_back({sign < 0 ? "its answer was always too low" : "its answer was always too high"});
    if (always([&](const Reply& reply) {
          return leans(words_of(reply.actual).size(), words_of(reply.probe.expected).size());
        }))
      notes.push_back({sign < 0 ? "it always printed too little" : "it always printed too much"});
  }
  // The one trait that rules out the most inputs, if it rules out enough to be no accident.
  const Trait* telling = nullptr;
  auto most_ruled_out = std::ssize(replies_) / 8;
  for (const Trait& trait : referee_.jury().game.traits) {
    if (!always([&](const Reply& reply) { return trait.holds(reply.probe.input); })) continue;
    const auto ruled_out =
        std::ranges::count_if(replies_, [&](const Reply& reply) { return !trait.holds(reply.probe.input); });
    if (ruled_out > most_ruled_out) std::tie(most_ruled_out, telling) = std::pair(ruled_out, &trait);
  }
  if (telling != nullptr) notes.push_back({"it failed only when {0}", {telling->name}});
  return notes;
}

}  // namespace rulefuzz::jobs
