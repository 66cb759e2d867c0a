#include "rulefuzz/engine/budget.hpp"

namespace rulefuzz {

Budget::Budget(Limits limits)
    : limits_(std::move(limits)),
      is_in_core_(limits_.core_cases > 0),
      deadline_(is_in_core_ ? limits_.core_seconds : limits_.seconds, limits_.clock) {}

bool Budget::admit(std::uint64_t weight) {
  if (admitted_ >= limits_.cases) return false;
  admitted_ += weight;
  return true;
}

void Budget::note_done(std::uint64_t weight) {
  done_ += weight;
  if (is_in_core_ && done_ >= limits_.core_cases) start_the_clock();
}

bool Budget::is_overdue() {
  if (is_in_core_ && deadline_.has_passed()) start_the_clock();
  return done_ > 0 && deadline_.has_passed();
}

void Budget::start_the_clock() {
  is_in_core_ = false;
  deadline_ = Deadline(limits_.seconds, limits_.clock);
}

}  // namespace rulefuzz
