#include "tools/referee/fault_log.hpp"

#include "tools/spec/problem_error.hpp"

namespace rulefuzz {

std::string ProblemFault::text() const { return what + on_the_input(input.text()); }

void FaultLog::note(ProblemFault fault) {
  const auto order = [](const ProblemFault& one) {
    return std::pair(one.input.text().size(), std::string_view(one.input.text()));
  };
  const std::lock_guard lock(mutex_);
  const auto [known, is_new] = by_topic_.try_emplace(fault.topic, fault);
  if (!is_new && order(fault) < order(known->second)) known->second = std::move(fault);
}

std::vector<ProblemFault> FaultLog::all() const {
  const std::lock_guard lock(mutex_);
  std::vector<ProblemFault> faults;
  faults.reserve(by_topic_.size());
  for (const auto& entry : by_topic_) faults.push_back(entry.second);
  return faults;
}

std::optional<std::string> FaultLog::bar_to_a_pass() const {
  for (const ProblemFault& fault : all()) {
    if (fault.forbids_a_pass) return fault.what;
  }
  return std::nullopt;
}

}  // namespace rulefuzz
