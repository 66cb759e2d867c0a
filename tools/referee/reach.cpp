#include "tools/referee/reach.hpp"

#include <cmath>
#include <numeric>

namespace rulefuzz {
namespace {

constexpr double kStep = 1.2;            // A case is worth asking if it is so much larger than all that were answered.
constexpr int kTinyHangsPassedOver = 2;  // A reference may have a fault on the very smallest inputs.

double growth(std::uint64_t answered, std::uint64_t size) {
  return static_cast<double>(size) / static_cast<double>(std::max<std::uint64_t>(answered, 1));
}

// Every case between the two may cost a whole time limit, so the ceiling stays near what was managed.
std::uint64_t ceiling_between(std::uint64_t answered, std::uint64_t too_large) {
  const double factor = std::min(2.0, std::sqrt(growth(answered, too_large)));
  return std::min(too_large - 1, static_cast<std::uint64_t>(std::min(1e19, factor * static_cast<double>(answered))));
}

}  // namespace

InputSize InputSize::of(const Input& input) {
  const Measure measure = input.measure();
  return {measure.length(), measure.magnitude_overflows > 0 ? ~std::uint64_t{0} : measure.magnitude};
}

Reach calibrated(const std::vector<InputSize>& sizes, const std::function<bool(std::size_t)>& is_too_slow) {
  constexpr double kMagnitudeToValues = 8;  // More values bring a larger sum with them.
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return sizes[index]; });
  Reach reach;
  InputSize answered;
  int tiny_hangs = 0;
  for (const std::size_t index : order) {
    const InputSize size = sizes[index];
    const double in_values = growth(answered.values, size.values);
    const double in_magnitude = growth(answered.magnitude, size.magnitude);
    const bool is_larger = answered.values == 0 || std::max(in_values, in_magnitude) >= kStep;
    if (size.values == 0 || !reach.covers(size) || !is_larger) continue;
    if (!is_too_slow(index)) {
      answered = {std::max(answered.values, size.values), std::max(answered.magnitude, size.magnitude)};
    } else if (size.is_tiny() && answered.values == 0 && tiny_hangs < kTinyHangsPassedOver) {
      ++tiny_hangs;
    } else if (answered.values > 0 && in_magnitude > (in_values > 1 ? kMagnitudeToValues * in_values : 1)) {
      reach.most_magnitude = ceiling_between(answered.magnitude, size.magnitude);
    } else {
      reach.most_values = ceiling_between(answered.values, size.values);
    }
  }
  return reach;
}

}  // namespace rulefuzz
