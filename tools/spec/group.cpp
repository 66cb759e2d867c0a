#include "tools/spec/group.hpp"

#include <algorithm>
#include <numeric>

namespace rulefuzz {
namespace {

class Scorer {
 public:
  explicit Scorer(const std::function<bool(const Group&)>& is_failed) : is_failed_(is_failed) {}

  Earned score(const Group& group) {
    const bool is_run = std::ranges::all_of(
        group.after, [&](const std::string& name) { return !named.contains(name) || named[name].passes; });
    std::vector<Earned> parts;
    for (const Group& part : group.parts) {
      parts.push_back(score(part));
      if (group.stops_at_a_failure && !parts.back().passes) break;
    }
    const Earned earned = is_run ? of_parts(group, parts) : Earned{false, 0};
    if (!group.name.empty()) named[group.name] = earned;
    return earned;
  }

  std::map<std::string, Earned> named;

 private:
  [[nodiscard]] Earned of_parts(const Group& group, const std::vector<Earned>& parts) const {
    const bool all_pass = std::ranges::all_of(parts, &Earned::passes);
    if (group.is_all_or_nothing())
      return all_pass && !is_failed_(group) ? Earned{true, group.points} : Earned{false, group.consolation};
    if (parts.empty()) return {};
    const bool passes = all_pass || group.passes == Group::Passes::always ||
                        (group.passes == Group::Passes::if_any_does && std::ranges::any_of(parts, &Earned::passes));
    const double sum = std::accumulate(parts.begin(), parts.end(), 0.0,
                                       [](double so_far, const Earned& part) { return so_far + part.points; });
    const auto [least, most] = std::ranges::minmax(parts, {}, &Earned::points);
    switch (group.earns) {
      case Group::Earns::least: return {passes, least.points};
      case Group::Earns::most: return {passes, most.points};
      case Group::Earns::mean: return {passes, sum / static_cast<double>(parts.size())};
      default: return {passes, sum};
    }
  }

  const std::function<bool(const Group&)>& is_failed_;
};

}  // namespace

std::vector<const Group*> Group::listed() const {
  if (is_listed) return {this};
  std::vector<const Group*> all;
  for (const Group& part : parts) std::ranges::copy(part.listed(), std::back_inserter(all));
  return all;
}

std::vector<std::size_t> Group::tests() const {
  if (test) return {*test};
  std::vector<std::size_t> all;
  for (const Group& part : parts) std::ranges::copy(part.tests(), std::back_inserter(all));
  return all;
}

double Group::full_points() const {
  return earned_in(*this, [](const Group&) { return false; }).at("").points;
}

std::map<std::string, Earned> earned_in(const Group& whole, const std::function<bool(const Group&)>& is_failed) {
  Scorer scorer(is_failed);
  const Earned earned = scorer.score(whole);
  scorer.named[""] = earned;
  return std::move(scorer.named);
}

}  // namespace rulefuzz
