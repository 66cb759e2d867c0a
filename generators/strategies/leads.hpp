// The comparisons that may be worth satisfying, each with a case that came to it.
#pragma once

#include <map>
#include <unordered_map>

#include "generators/choices/maker.hpp"
#include "rulefuzz/engine/strategy.hpp"

namespace rulefuzz::strategies {

/// Whether a case is the first to show something, or shows it in fewer choices.
enum class Novelty { none, smaller, first };

/// It stays within a fixed amount of memory.
class Leads {
 public:
  struct Lead {
    choices::Input input;
    Mismatch mismatch;
  };

  /// A novel case is given more chances.
  void add(const choices::Input& input, const std::vector<Mismatch>& mismatches, Novelty novelty);

  /// The latest of those whose occasion has had the fewest.
  std::optional<Lead> take();

 private:
  std::unordered_map<std::uint64_t, std::uint32_t> counts_;  // By occasion.
  std::multimap<std::uint32_t, Lead, std::greater<>> waiting_;
};

}  // namespace rulefuzz::strategies
