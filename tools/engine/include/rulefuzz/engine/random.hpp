// C++17 and the standard library only: validators carry a copy.
// Seeds and bulk filling. The results are the same on every platform, which <random>'s distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace rulefuzz {

/// One well-mixed word from two: seeds from (seed, index), and hashes.
constexpr std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  std::uint64_t x = a + (b + 1) * 0x9E3779B97F4A7C15U;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
  x = (x ^ x >> 27) * 0x94D049BB133111EBU;
  return x ^ x >> 31;
}

/// SplitMix64. Draw once per statement: the order in which arguments are evaluated differs between compilers.
class Rng {
 public:
  explicit Rng(std::uint64_t seed) : seed_(seed) {}

  std::uint64_t next() { return mix(seed_, count_++); }

  /// Both ends included.
  template <class Integer>
  Integer between(Integer low, Integer high) {
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t word = next();
    const std::uint64_t offset = span == 0 ? word : span >> 24 == 0 ? (word >> 32) * span >> 32 : word % span;
    return static_cast<Integer>(static_cast<std::uint64_t>(low) + offset);
  }

  template <class Integer>
  Integer below(Integer limit) {
    return between<Integer>(0, limit - 1);
  }

  bool percent(int chance) { return below(100) < chance; }

  template <class Items>
  auto pick(const Items& items) {
    return std::data(items)[below(std::size(items))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t seed_;
  std::uint64_t count_ = 0;
};

}  // namespace rulefuzz
