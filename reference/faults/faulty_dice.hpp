// The rolling die with one mistake.
#pragma once

#include <optional>

#include "reference/faults/catalog.hpp"
#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::faults {

class FaultyDiceGame {
 public:
  FaultyDiceGame(DiceMistake mistake, const DiceCase& input);

  /// Obeys the input's next command, and returns what that prints.
  std::optional<int> step();
  [[nodiscard]] int cell(int r, int c) const { return cells_.at(r).at(c); }

  int row;
  int column;
  Faces die;

 private:
  [[nodiscard]] bool is_on_map(int r, int c) const;
  void turn(int command);
  void copy();

  DiceMistake mistake_;
  const DiceCase& input_;
  std::size_t next_ = 0;
  std::size_t last_;
  // Larger than any map and 0 outside it, as a solution's array is.
  std::array<std::array<int, kMaxSide + 1>, kMaxSide + 1> cells_{};
};

DiceResult faulty_dice(DiceMistake mistake, const DiceCase& input);

}  // namespace rulefuzz::faults
