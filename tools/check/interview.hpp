// A subject's answers to the inputs that may tell its fault, within a budget.
#pragma once

#include "tools/search/shrinking.hpp"

namespace rulefuzz::jobs {

struct Probe {
  Input input;
  std::string expected;
};

class Interview {
 public:
  Interview(Referee referee, const TextFailure& failure, unsigned jobs, double most_seconds = 15);

  /// Asks for each once. A slow subject gets only the first of them, and large ones go only to a subject that is
  /// quick on them; but the `needed` smallest are asked whatever they cost.
  void ask(std::vector<Probe> probes, std::size_t needed = 0);
  [[nodiscard]] bool agrees_with(const Fault& fault) const;
  [[nodiscard]] std::size_t failures() const;
  /// Whether something that was due went unasked, as time ran out.
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }
  [[nodiscard]] std::vector<Note> observations() const;

  static constexpr std::size_t kFewestFailures = 4;  // For a name, or for an observation.

 private:
  struct Reply {
    Probe probe;
    std::string actual;
    bool is_wrong;
  };
  void ask_at_once(const std::vector<Probe>& probes);
  [[nodiscard]] std::size_t small_ones_in_a_row() const;
  [[nodiscard]] double share_to_ask() const;

  Referee referee_;
  unsigned jobs_;
  Deadline deadline_;
  std::vector<Reply> replies_;
  SeenSet asked_;
  std::size_t too_large_ = std::numeric_limits<std::size_t>::max();
  double quickest_seconds_ = kForever;

  double seconds_for_a_value_ = 0;  // On the largest probe so far.
  std::size_t most_values_ = 0;
  double seconds_on_large_ones_ = 0;
  bool is_cut_short_ = false;
};

}  // namespace rulefuzz::jobs
