// The record of how a case was made: its labelled choices, and the lists that they form.
// This file and choices.* use C++17 and the standard library only: validators carry a copy of them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace rulefuzz::choices {

using Number = std::int64_t;
/// Names the place that asks for a choice: an item of a description, or a call in a program.
using Label = std::uint32_t;

inline constexpr std::size_t kMaxChoices = 4000000;
/// Steps of this size go through all places of a list, in no plain order.
inline constexpr std::uint64_t kPrimeAboveEveryLength = 4000037;

enum class Role : std::uint8_t {
  number,
  size,      // The higher it is, the more follows.
  kind,      // Decides what follows, in some other way.
  letter,    // The place of a letter in its alphabet.
  exponent,  // The power of ten by which the next choice makes a real.
  top_bit,   // Of an unsigned number of 64 bits. The next choice has the others.
};

struct Choice {
  Number value = 0;
  Number low = 0;
  Number high = 0;
  Label label = 0;
  Role role = Role::number;

  [[nodiscard]] Number simplest() const { return std::clamp<Number>(0, low, high); }
};

/// Spans of choices that follow one another: the cells of an array, the rows of a grid, commands, tests.
struct List {
  Label label = 0;
  std::vector<std::uint32_t> bounds;  // Span i runs from bounds[i] up to bounds[i + 1].

  [[nodiscard]] std::size_t size() const { return bounds.size() - 1; }
};

struct Tape {
  std::vector<Choice> choices;
  std::vector<List> lists;                                    // In the order in which they start, the outer one first.
  std::vector<std::pair<Label, std::string>> alphabets = {};  // Where the maker tells them.
};

/// Thrown by a maker whose choices lead to no legal case.
struct Refusal {
  std::string why;
  bool is_too_large = false;
  std::size_t line = 0;  // In the maker's source, if it has one.
  std::size_t column = 0;
};

inline std::uint64_t distance_between(Number a, Number b) {
  return static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
}

/// Wraps round instead of overflowing.
inline Number shifted(Number value, std::uint64_t by) {
  return static_cast<Number>(static_cast<std::uint64_t>(value) + by);
}

}  // namespace rulefuzz::choices
