// The sizes of input that a slow reference can answer.
#pragma once

#include "tools/inputs/directed.hpp"

namespace rulefuzz {

/// A brute force is slow by the count of values, or by their magnitude.
struct InputSize {
  std::uint64_t values = 0;
  std::uint64_t magnitude = 0;

  static InputSize of(const Input& input);
  /// On so little, a time-out is a fault and no slowness.
  [[nodiscard]] bool is_tiny() const { return values <= 8 && magnitude <= 32; }
  /// On so little, only a brute force is slow.
  [[nodiscard]] bool is_small() const { return values <= 100 && magnitude <= 2000; }
  auto operator<=>(const InputSize&) const = default;
};

struct Reach {
  std::optional<std::uint64_t> most_values;
  std::optional<std::uint64_t> most_magnitude;

  [[nodiscard]] bool covers(const InputSize& size) const {
    return size.values <= most_values.value_or(size.values) &&
           size.magnitude <= most_magnitude.value_or(size.magnitude);
  }
};

/// Climbs from the smallest of the sizes, and asks `is_too_slow(index)` about as few as it can.
Reach calibrated(const std::vector<InputSize>& sizes, const std::function<bool(std::size_t)>& is_too_slow);

}  // namespace rulefuzz
