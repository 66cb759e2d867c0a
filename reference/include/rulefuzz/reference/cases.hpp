// The case types: all that the reference and the optimized rules share.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace rulefuzz {

using Tile = std::int64_t;  // A power of two, or 0 for an empty cell.
using Row = std::vector<Tile>;
using Board = std::vector<Row>;  // Square.

enum class Direction { up, down, left, right };
inline constexpr std::array kDirections{Direction::up, Direction::down, Direction::left, Direction::right};

inline constexpr int kMaxSide = 20;
inline constexpr Tile kMaxInputTile = 1024;
inline constexpr int kMaxCommands = 1000;

enum Command : int { kEast = 1, kWest = 2, kNorth = 3, kSouth = 4 };
using Map = std::vector<std::vector<int>>;

struct DiceCase {
  Map map;
  int row = 0;
  int column = 0;
  std::vector<int> commands;

  [[nodiscard]] int rows() const { return static_cast<int>(map.size()); }
  [[nodiscard]] int columns() const { return map.empty() ? 0 : static_cast<int>(map[0].size()); }
  [[nodiscard]] bool holds(int r, int c) const { return r >= 0 && r < rows() && c >= 0 && c < columns(); }
  bool operator==(const DiceCase&) const = default;
};

struct Faces {
  int top = 0, bottom = 0, east = 0, west = 0, north = 0, south = 0;
  bool operator==(const Faces&) const = default;
};

struct DiceResult {
  std::vector<int> tops;  // What the judge sees.
  Map map;
  Faces faces;
  bool operator==(const DiceResult&) const = default;
};

}  // namespace rulefuzz
