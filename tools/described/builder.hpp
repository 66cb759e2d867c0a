// Makes random legal inputs from a description.
#pragma once

#include "rulefuzz/described/fillers.hpp"

namespace rulefuzz::described {

struct Plan {
  Number scale = 3;                  // How far above its lowest a size may go.
  std::vector<std::size_t> largest;  // The ids of sizes that take their highest value instead.
  std::optional<Flavour> flavour;    // For all numbers; otherwise each item draws its own.
  Number least = 0;                  // Sizes lie between these two, where they can.
  Number most = kMaxCells;
};

/// Throws DescriptionError if no try gives a legal input.
Block build_input(const Description& description, const Plan& plan, std::uint64_t seed);

}  // namespace rulefuzz::described
