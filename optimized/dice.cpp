#include "rulefuzz/optimized/dice.hpp"
#include "optimized/die.hpp"

#include <cstddef>

namespace rulefuzz::optimized {
namespace {

// Numbers never move between faces: only the die's pose changes. Faces are 0 to 5, and f ^ 1 is opposite f.
// A pose is the bottom, east and north faces, three bits each.
constexpr unsigned pose_of(unsigned bottom, unsigned east, unsigned north) { return bottom | east << 3 | north << 6; }

// kNextPose[command][pose]
constexpr auto kNextPose = [] {
  std::array<std::array<std::size_t, 512>, 5> next{};
  for (unsigned pose = 0; pose < 512; ++pose) {
    const unsigned bottom = pose & 7;
    const unsigned east = pose >> 3 & 7;
    const unsigned north = pose >> 6;
    next[kEast][pose] = pose_of(east, bottom ^ 1, north);
    next[kWest][pose] = pose_of(east ^ 1, bottom, north);
    next[kNorth][pose] = pose_of(north, east, bottom ^ 1);
    next[kSouth][pose] = pose_of(north ^ 1, east, bottom);
  }
  return next;
}();

// A place is one word: (row * 32 + column) * 8 in the low half, and above it a byte for the distance to each edge.
// A step is one addition, and a step over an edge makes that byte negative.
constexpr std::int64_t place_of(std::int64_t row, std::int64_t column, std::int64_t to_south, std::int64_t to_east) {
  return (row * 32 + column) * 8 + ((row + (column + (to_south + to_east * 256) * 256) * 256) << 32);
}
constexpr std::int64_t kOffTheMap = std::int64_t{0x80808080} << 32;
constexpr std::array<std::int64_t, 5> kStep{0, place_of(0, 1, 0, -1), place_of(0, -1, 0, 1), place_of(-1, 0, 1, 0),
                                            place_of(1, 0, -1, 0)};

}  // namespace

Die die_at(const DiceCase& start) {
  return {.place = place_of(start.row, start.column, start.rows() - 1 - start.row, start.columns() - 1 - start.column),
          .pose = pose_of(0, 2, 4),
          .map = start.map};
}

std::vector<int> roll(Die& die, const std::vector<int>& commands) {
  std::vector<int> shown(commands.size());
  int* const tops = shown.data();
  std::int64_t place = die.place;
  std::size_t printed = 0;

  // The walk does not depend on the numbers, so a first pass drops the blocked commands. It parks each step in `tops`.
#pragma GCC unroll 4
  for (const int command : commands) {
    const std::int64_t next = place + kStep[command];
    const bool allowed = (next & kOffTheMap) == 0;
    tops[printed] = static_cast<int>(next + command);
    place = __builtin_expect_with_probability(allowed, 1, 0.5) ? next : place;  // Asks for a conditional move.
    printed += static_cast<std::size_t>(allowed);
  }

  std::array<int*, kMaxSide> rows;
  for (std::size_t r = 0; r < die.map.size(); ++r) rows[r] = die.map[r].data();
  std::array<int, 8> faces = die.faces;
  std::size_t pose = die.pose;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < printed; ++i) {
    const std::size_t step = static_cast<unsigned>(tops[i]);
    pose = kNextPose[step & 7][pose];
    int* const under = rows[step >> 8] + (step >> 3 & 31);
    const int cell = *under;
    const int stamped = faces[pose & 7] & -static_cast<int>(cell == 0);
    *under = stamped;
    faces[pose & 7] = stamped | cell;
    tops[i] = faces[(pose & 7) ^ 1];
  }

  die.place = place;
  die.pose = pose;
  die.faces = faces;
  shown.resize(printed);
  return shown;
}

Faces faces_of(const Die& die) {
  const auto& faces = die.faces;
  const std::size_t bottom = die.pose & 7;
  const std::size_t east = die.pose >> 3 & 7;
  const std::size_t north = die.pose >> 6;
  return {faces[bottom ^ 1], faces[bottom], faces[east], faces[east ^ 1], faces[north], faces[north ^ 1]};
}

[[gnu::flatten]] DiceResult roll_dice(const DiceCase& input) {
  Die die = die_at(input);
  std::vector<int> tops = roll(die, input.commands);
  const Faces faces = faces_of(die);
  return {std::move(tops), std::move(die.map), faces};
}

}  // namespace rulefuzz::optimized
