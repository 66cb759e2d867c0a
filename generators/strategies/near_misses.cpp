#include "generators/strategies/near_misses.hpp"

#include <cmath>

#include "generators/choices/draft.hpp"

namespace rulefuzz::strategies {
namespace {

using namespace choices;

constexpr std::size_t kMostSites = 2000;
constexpr std::size_t kFirstNumbers = 6;
constexpr double kLongestStepOfASize = 64;

bool differ_in_one_number(const Input& one, const Input& other) {
  const std::vector<Choice>& a = one.tape().choices;
  const std::vector<Choice>& b = other.tape().choices;
  std::size_t changes = 0;
  for (std::size_t at = 0; a.size() == b.size() && at < a.size() && changes < 2; ++at)
    changes += a[at].value != b[at].value ? 1 : 0;
  return changes == 1;
}

}  // namespace

void NearMisses::add(std::uint64_t site, float difference, const Input& input) {
  if (!std::isfinite(difference) || (sites_.size() == kMostSites && !sites_.contains(site))) return;
  auto& [nearest, other] = sites_.try_emplace(site, Site{{input, difference}}).first->second;
  if (nearest.difference == 0 || difference == nearest.difference) return;
  const bool is_alike = differ_in_one_number(input, nearest.input);
  if (std::abs(difference) < std::abs(nearest.difference)) {
    const Point before = std::exchange(nearest, {input, difference});
    other = is_alike ? before : Point{};
  } else if (is_alike) {
    other = {input, difference};
  }
}

void NearMisses::settle() {
  open_.clear();
  for (const auto& entry : sites_) {
    if (entry.second.nearest.difference != 0) open_.push_back(&entry.second);
  }
}

Input NearMisses::aim(Rng& rng) const {
  if (open_.empty()) return {};
  const auto& [nearest, other] = *rng.pick(open_);
  const std::vector<Choice>& own = nearest.input.tape().choices;
  if (own.empty()) return {};
  // The first numbers of a case steer the most.
  std::size_t at = rng.below(rng.percent(40) ? std::min(own.size(), kFirstNumbers) : own.size());
  double step = std::ceil(std::min(std::abs(nearest.difference), 1e17F) / std::ldexp(1.0, rng.below(8))) *
                (rng.percent(50) ? 1 : -1);
  if (other.input && rng.percent(30)) {
    const std::vector<Choice>& theirs = other.input.tape().choices;
    at = std::ranges::mismatch(own, theirs, {}, &Choice::value, &Choice::value).in1 - own.begin();
    const double run = static_cast<double>(own[at].value) - static_cast<double>(theirs[at].value);
    step = run * nearest.difference / (static_cast<double>(other.difference) - nearest.difference);
  }
  const bool is_a_modest_size = own[at].role == Role::size && std::abs(step) <= kLongestStepOfASize;
  if (own[at].role != Role::number && !is_a_modest_size) return {};
  Draft draft(nearest.input);
  draft[at] = shifted(own[at].value, static_cast<std::uint64_t>(std::llround(std::clamp(step, -1e18, 1e18))));
  return draft.make(Mix{.seed = rng.next()});
}

}  // namespace rulefuzz::strategies
