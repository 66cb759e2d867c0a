// Picks a few cases that together cover many goals. Integers only, so every machine picks the same.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace rulefuzz::jobs {

struct Candidate {
  std::vector<std::size_t> faults;  // Those that it rejects.
  std::vector<std::size_t> bounds;
  std::uint64_t features = 0;
  std::uint64_t cost = 0;
  bool is_needed = false;  // Whatever else is chosen, if there is room after the faults.
};

struct Pick {
  enum class Reason { new_faults, needed, new_bounds, cost, strength };
  std::size_t candidate;
  Reason reason;
  std::vector<std::size_t> firsts;  // The faults or bounds that it was the first to cover.
};

/// First every fault, then the needed cases, then every bound, then the costliest; the room left goes to what is
/// covered least.
std::vector<Pick> select_cases(const std::vector<Candidate>& candidates, std::size_t count);

}  // namespace rulefuzz::jobs
