#include "rulefuzz/optimized/dice.hpp"

#include <algorithm>
#include <cstddef>

namespace rulefuzz::optimized {
namespace {

// Numbers never move between faces: only the die's pose changes. Faces are 0 to 5, and f ^ 1 is opposite f.
// A pose is the bottom, east and north faces, three bits each.
constexpr unsigned pose_of(unsigned bottom, unsigned east, unsigned north) { return bottom | east << 3 | north << 6; }

// kNextPose[command][pose]
constexpr auto kNextPose = [] {
  std::array<std::array<std::uint16_t, 512>, 5> next{};
  for (unsigned pose = 0; pose < 512; ++pose) {
    const unsigned bottom = pose & 7;
    const unsigned east = pose >> 3 & 7;
    const unsigned north = pose >> 6;
    next[kEast][pose] = static_cast<std::uint16_t>(pose_of(east, bottom ^ 1, north));
    next[kWest][pose] = static_cast<std::uint16_t>(pose_of(east ^ 1, bottom, north));
    next[kNorth][pose] = static_cast<std::uint16_t>(pose_of(north, east, bottom ^ 1));
    next[kSouth][pose] = static_cast<std::uint16_t>(pose_of(north ^ 1, east, bottom));
  }
  return next;
}();

// A place is row * 32 + column, both counted from 1, so that the map has a border.
constexpr std::size_t kStride = 32;
constexpr std::array<std::ptrdiff_t, 5> kStep{0, 1, -1, -32, 32};

}  // namespace

DiceResult roll_dice(const DiceCase& input) {
  std::array<std::uint8_t, kStride*(kMaxSide + 2)> cells{};
  std::array<std::int8_t, kStride*(kMaxSide + 2)> on_map{};  // All ones, or 0 on the border.
  for (std::size_t r = 0; r < input.map.size(); ++r) {
    std::ranges::copy(input.map[r], &cells[(r + 1) * kStride + 1]);
    std::fill_n(&on_map[(r + 1) * kStride + 1], input.columns(), -1);
  }

  DiceResult result{std::vector<int>(input.commands.size()), input.map, {}};
  int* const tops = result.tops.data();
  std::array<std::uint8_t, 8> faces{};
  std::size_t pose = pose_of(0, 2, 4);
  std::ptrdiff_t place = (input.row + 1) * std::ptrdiff_t{kStride} + input.column + 1;
  std::ptrdiff_t printed = 0;

  // The walk does not depend on the numbers, so a first pass drops the blocked commands. It parks each step in `tops`.
  for (const int command : input.commands) {
    const std::ptrdiff_t step = kStep[command];
    const std::ptrdiff_t allowed = on_map[place + step];  // NOLINT(bugprone-signed-char-misuse): a mask
    place += step & allowed;
    tops[printed] = static_cast<int>(place * 8 + command);
    printed -= allowed;
  }
  for (std::ptrdiff_t i = 0; i < printed; ++i) {
    const auto step = static_cast<std::size_t>(tops[i]);
    pose = kNextPose[step & 7][pose];
    const unsigned cell = cells[step >> 3];
    const unsigned stamped = faces[pose & 7] & -static_cast<unsigned>(cell == 0);
    cells[step >> 3] = static_cast<std::uint8_t>(stamped);
    faces[pose & 7] = static_cast<std::uint8_t>(stamped | cell);
    tops[i] = faces[(pose & 7) ^ 1];
  }

  result.tops.resize(printed);
  for (std::size_t r = 0; r < input.map.size(); ++r) {
    std::copy_n(&cells[(r + 1) * kStride + 1], input.columns(), result.map[r].begin());
  }
  const std::size_t bottom = pose & 7;
  const std::size_t east = pose >> 3 & 7;
  const std::size_t north = pose >> 6;
  result.faces = {faces[bottom ^ 1], faces[bottom], faces[east], faces[east ^ 1], faces[north], faces[north ^ 1]};
  return result;
}

}  // namespace rulefuzz::optimized
