// The cases worth mutating: for each thing that a run has shown, the smallest case that shows it.
#pragma once

#include <unordered_map>

#include "generators/strategies/leads.hpp"
#include "generators/strategies/near_misses.hpp"
#include "rulefuzz/engine/strategy.hpp"

namespace rulefuzz::strategies {

using Feature = std::uint64_t;

/// It stays within a fixed amount of memory.
class Corpus {
 public:
  Novelty add(const Input& input, const Revealed& revealed);
  /// Makes what was added since the last call available to pick().
  void settle();

  /// Mostly one that shows something rare, or has an unusual answer, and costs little. There must be one.
  [[nodiscard]] const Input& pick(Rng& rng) const;
  [[nodiscard]] bool empty() const { return answers_.entries.empty(); }
  /// Whether a fair share of all cases had an answer of this kind.
  [[nodiscard]] bool is_usual(const std::string& answer) const;
  /// Each once, in a fixed order.
  [[nodiscard]] std::vector<Input> all() const;

  NearMisses near_misses;

 private:
  struct Entry {
    Input smallest;
    Input latest;  // So that the search drifts where nothing smaller turns up.
    std::uint64_t cost = 0;
    std::uint64_t hits = 0;
  };
  struct Table {
    Novelty add(Feature feature, const Input& input, std::uint64_t cost);
    void settle();
    [[nodiscard]] const Input& pick(Rng& rng) const;

    std::unordered_map<Feature, std::size_t> places;
    std::vector<Entry> entries;
    std::vector<std::uint64_t> running_weights;
  };

  Table paths_;
  Table answers_;
  std::uint64_t cases_ = 0;
};

}  // namespace rulefuzz::strategies
