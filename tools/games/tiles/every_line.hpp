// Every line of a short length, as boards: each line in each direction, and at each place on its board.
#pragma once

#include "rulefuzz/generators/domains.hpp"

namespace rulefuzz::catalog {

class EveryLine {
 public:
  /// No tile given or made is above `max_tile`. Where a subject sees only lines, `is_bare` gives each line just once.
  EveryLine(int side, Tile max_tile, bool is_bare);

  /// At most, and without making them.
  static double count_for(int side, Tile max_tile);

  [[nodiscard]] std::uint64_t boards() const;
  [[nodiscard]] generators::MoveCase board(std::uint64_t index) const;

 private:
  std::size_t side_;
  bool is_bare_;
  std::vector<Row> lines_;
};

}  // namespace rulefuzz::catalog
