#include "tools/fuzz/narrowing.hpp"

#include <bit>

#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::fuzzing {
namespace {

// Below these, most wrong rules agree too.
constexpr int kLeastUsefulSize = 4;
constexpr std::int64_t kLeastUsefulTile = 64;

constexpr int kLargestFixedSize = 8;
constexpr std::uint64_t kCasesOfAProbe = 2000;
constexpr double kSecondsOfAProbe = 0.25;
constexpr double kMostSeconds = 8;

class Narrowing {
 public:
  Narrowing(const Rule& rule, const Plan& plan) : rule_(rule), whole_(plan), narrow_(plan) {
    narrow_.is_a_probe = true;
  }

  std::optional<Note> run() {
    if (rule_.highest_value > 0) narrow_.max_value = std::min(kLeastUsefulTile, highest_value());
    if (!find_sizes()) return std::nullopt;
    if (rule_.highest_value > 0) raise_tiles();
    const std::string limits = flags();
    if (limits.empty() || interrupt_requested) return std::nullopt;
    const report::Result result = rule_.fuzz(narrow_);
    if (result.verdict != Verdict::AC) return std::nullopt;
    return Note{"It agrees within narrower limits, on {0} cases. If it was written for those, add: {1}",
                {std::to_string(result.cases), limits}};
  }

 private:
  [[nodiscard]] std::int64_t highest_value() const { return whole_.max_value.value_or(rule_.highest_value); }

  [[nodiscard]] bool agrees(Plan probe) {
    probe.search.cases = std::min(kCasesOfAProbe, probe.search.cases.value_or(kUnlimited));
    probe.search.seconds = kSecondsOfAProbe;
    if (deadline_.has_passed() || rule_.fuzz(probe).verdict != Verdict::AC) return false;
    // Probes that fail are over at once, and only the others keep the report waiting.
    if (!std::exchange(has_agreed_, true))
      log::info("{}: it fails; looking for limits within which it agrees", rule_.name);
    return true;
  }

  [[nodiscard]] bool agrees_at(int size) {
    Plan probe = narrow_;
    probe.min_size = probe.max_size = size;
    return agrees(probe);
  }

  // The flags can name one size, or all up to one.
  bool find_sizes() {
    if (agrees(narrow_)) return true;
    int size = std::max(whole_.min_size, kLeastUsefulSize);
    const int last = std::min(whole_.max_size, kLargestFixedSize);
    while (size <= last && !agrees_at(size)) ++size;
    if (size > last) return false;
    narrow_.max_size = size;
    if (!agrees(narrow_)) narrow_.min_size = size;
    while (narrow_.min_size == whole_.min_size && narrow_.max_size < whole_.max_size && agrees_at(narrow_.max_size + 1))
      ++narrow_.max_size;
    return true;
  }

  void raise_tiles() {
    Plan probe = narrow_;
    for (probe.max_value = highest_value(); probe.max_value > narrow_.max_value && !agrees(probe);)
      probe.max_value = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(*probe.max_value - 1)));
    narrow_.max_value = probe.max_value;
  }

  [[nodiscard]] std::string flags() const {
    std::vector<std::string> all;
    if (narrow_.min_size != whole_.min_size) {
      all.push_back("--size " + std::to_string(narrow_.max_size));
    } else if (narrow_.max_size != whole_.max_size) {
      all.push_back("--max-size " + std::to_string(narrow_.max_size));
    }
    if (rule_.highest_value > 0 && narrow_.max_value != highest_value())
      all.push_back("--max-tile " + std::to_string(*narrow_.max_value));
    return joined(all, " ");
  }

  const Rule& rule_;
  const Plan& whole_;
  Plan narrow_;
  Deadline deadline_{kMostSeconds};
  bool has_agreed_ = false;
};

}  // namespace

std::optional<Note> limits_of_agreement(const Rule& rule, const Plan& plan) { return Narrowing(rule, plan).run(); }

}  // namespace rulefuzz::fuzzing
