// Pairs the clauses of an outline with the parts of a layout, and weighs how badly the two agree.
#pragma once

#include "tools/inputs/guess/layout.hpp"
#include "tools/inputs/statement/reading/outline.hpp"

namespace rulefuzz::statement {

struct Pairing {
  static constexpr std::size_t kMostClauses = 14;
  static constexpr std::uint8_t kNone = 255;

  int doubt = 0;                                     // In the units of a layout's cost.
  std::array<std::uint8_t, kMostClauses> part_of{};  // For each clause.

  [[nodiscard]] std::optional<std::size_t> clause_of(std::size_t part) const;
};

/// Unless the layout is whole, the clauses that are left over cost nothing.
Pairing pairing_of(const Outline& outline, const guess::Layout& layout, bool is_whole);

}  // namespace rulefuzz::statement
