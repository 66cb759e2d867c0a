#include "tools/games/tiles/every_line.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "rulefuzz/reference/merge.hpp"

namespace rulefuzz::catalog {

EveryLine::EveryLine(int side, Tile max_tile, bool is_bare) : side_(side), is_bare_(is_bare) {
  for (Row line(side_);;) {
    if (std::ranges::max(reference::merge_line(line)) <= max_tile) lines_.push_back(line);
    const auto digit = std::find_if(line.rbegin(), line.rend(), [&](Tile tile) { return tile < max_tile; });
    if (digit == line.rend()) return;
    *digit = std::max<Tile>(2, 2 * *digit);
    std::fill(line.rbegin(), digit, 0);
  }
}

double EveryLine::count_for(int side, Tile max_tile) {
  return std::pow(std::bit_width(static_cast<std::uint64_t>(max_tile)), side);
}

std::uint64_t EveryLine::boards() const {
  return is_bare_ ? (lines_.size() + side_ - 1) / side_ : kDirections.size() * lines_.size();
}

// Each place goes through all the lines, from a start of its own.
generators::MoveCase EveryLine::board(std::uint64_t index) const {
  const Direction direction = is_bare_ ? Direction::left : kDirections.at(index % kDirections.size());
  generators::MoveCase input{Board(side_, Row(side_)), {direction}};
  for (std::size_t place = 0; place < side_; ++place) {
    const std::size_t line =
        is_bare_ ? index * side_ + place : index / kDirections.size() + place * (lines_.size() / side_ + 1);
    reference::write_line(input.board, direction, static_cast<int>(place), lines_[line % lines_.size()]);
  }
  return input;
}

}  // namespace rulefuzz::catalog
