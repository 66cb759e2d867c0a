// A domain: how to draw, order and shrink the cases of one type.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rulefuzz/engine/measure.hpp"
#include "rulefuzz/engine/strategy.hpp"

namespace rulefuzz {

/// Owns the best failing case so far. Passes only propose.
template <class Case>
class Gate {
 public:
  virtual ~Gate() = default;
  /// The reference lasts until the next attempt that succeeds.
  [[nodiscard]] virtual const Case& best() const = 0;
  /// Takes the candidate if it is legal, smaller, not yet tried, and fails with the same verdict.
  /// Throws when time is up, so a pass needs no clock.
  virtual bool attempt(Case candidate) = 0;

  /// Whether a legal candidate of any size, not yet tried, fails with the same verdict. The best case stays.
  virtual bool fails(const Case& /*candidate*/) { return false; }

  /// Attempts a copy of the best case, changed by `edit`.
  template <class Edit>
  bool attempt_edit(const Edit& edit) {
    Case candidate = best();
    edit(candidate);
    return attempt(std::move(candidate));
  }
};

template <class Case>
struct Pass {
  std::string name;
  std::function<void(Gate<Case>&)> run;
};

/// Made from an rc::Gen by from_rapidcheck(). Both members are safe on several threads.
template <class Case>
struct Generator {
  std::function<Case(std::uint64_t seed, std::uint64_t index)> draw;
  /// RapidCheck's own shrinking of the case that draw() gives.
  std::function<void(std::uint64_t seed, std::uint64_t index, Gate<Case>&)> shrink;
};

template <class Case>
struct Enumerator {
  /// How many cases have fewer than `values` values. Any number above `cap` will do once there are more.
  std::function<std::uint64_t(std::size_t values, std::uint64_t cap)> count_below;
  /// Shows each of them to `visit`, smallest first, until it returns false.
  std::function<void(std::size_t values, const std::function<bool(Case)>& visit)> visit_below;
};

inline constexpr std::uint64_t kPartsOfTheStream = 100;

template <class Case>
struct Domain {
  Generator<Case> generator;
  std::function<Measure(const Case&)> measure;
  std::function<bool(const Case&)> is_legal = [](const Case&) { return true; };  // No other case is ever run.
  std::vector<Pass<Case>> passes;

  // The rest is optional.
  std::function<std::string(const Case&)> print;
  std::map<std::uint64_t, Case> fixed_cases;  // Starters and bounds, by their index in every stream.
  Enumerator<Case> enumerator;
  /// A promising case with fewer values than `best`, for when the passes are stuck; and how many are worth a run.
  std::function<std::optional<Case>(const Case& best, std::uint64_t seed)> draw_smaller;
  std::function<std::uint64_t(const Case& best)> fresh_tries;
  /// How many comparisons a case stands for.
  std::function<std::uint64_t(const Case&)> weight;

  /// Costly passes, for when all else is stuck.
  std::vector<Pass<Case>> last_resorts;
  /// A hash that tells cases apart, where the measure only orders them.
  std::function<std::uint64_t(const Case&)> identity;
  /// Fresh strategies for one campaign, whose stream has kPartsOfTheStream parts beside theirs.
  std::function<std::vector<Share<Case>>(std::uint64_t seed)> strategies;

  [[nodiscard]] std::uint64_t identity_of(const Case& input) const {
    return identity ? identity(input) : measure(input).hash();
  }
  /// For a caller that has the measure already.
  [[nodiscard]] std::uint64_t identity_of(const Case& input, const Measure& known) const {
    return identity ? identity(input) : known.hash();
  }

  [[nodiscard]] Case case_at(std::uint64_t seed, std::uint64_t index) const {
    const auto fixed = fixed_cases.find(index);
    return fixed != fixed_cases.end() ? fixed->second : generator.draw(seed, index);
  }
};

template <class Sequence>
void erase_run(Sequence& items, std::size_t first, std::size_t count = 1) {
  const auto start = items.begin() + static_cast<std::ptrdiff_t>(first);
  items.erase(start, start + static_cast<std::ptrdiff_t>(count));
}

/// Adaptive deletion from a sequence whose length is `size()`. `remove(first, count)` attempts one deletion.
/// Large blocks go first; after a single item goes, runs of 2, 4, 8 are tried, and then narrowed down.
template <class Size, class Remove>
void delete_adaptively(const Size& size, const Remove& remove) {
  constexpr std::size_t kMostBlocks = 16;
  for (std::size_t block = size() / 2; block > 1 && block * kMostBlocks >= size(); block /= 2) {
    for (std::size_t first = 0; first + block <= size();) {
      if (!remove(first, block)) first += block;
    }
  }
  for (std::size_t first = 0; first < size(); ++first) {
    std::size_t count = 1;
    while (first < size() && remove(first, std::min(count, size() - first))) count *= 2;
    while ((count /= 2) > 0) {
      if (first + count <= size()) remove(first, count);
    }
  }
}

}  // namespace rulefuzz
