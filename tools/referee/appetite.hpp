// Whether a right solution wants more than an input holds, which shows that a guess has the wrong layout.
#pragma once

#include "tools/inputs/inputs.hpp"

namespace rulefuzz {

/// Safe on several threads.
class Appetite {
 public:
  Appetite(JuryProgram& solution, const Inputs& inputs) : solution_(solution), inputs_(inputs) {}

  /// Only for a guessed input, and only where the solution stops short of the end of every sample.
  [[nodiscard]] bool reads_past_the_end_of(const Input& input) const;

 private:
  [[nodiscard]] bool reads_on_after(const Input& input) const;

  JuryProgram& solution_;
  const Inputs& inputs_;
  mutable std::once_flag sampling_;
  mutable bool always_reads_on_ = false;
};

}  // namespace rulefuzz
