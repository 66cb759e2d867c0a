// Ways in which a board's answer can be fragile, judged from the right rule alone.
#pragma once

#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/optimized/ranks.hpp"

namespace rulefuzz::generators {

class Goal {
 public:
  static Goal any(int moves, Rng& rng);
  /// A goal that `board` meets, if a few draws find one.
  static Goal met_by(const optimized::RankBoard& board, int moves, Rng& rng);

  /// 0 where the board meets the goal, and larger the further it is from that.
  [[nodiscard]] int distance(const optimized::RankBoard& board) const;

 private:
  int moves_ = 5;
  std::size_t habit_ = 0;        // A way of playing that must miss the best tile.
  int most_sequences_ = 1024;    // How many of the 1,024 may reach it.
  bool one_more_helps_ = false;  // A slightly stronger move or search would overshoot.
};

/// The fewest moves that reach the best tile within `moves`.
int moves_needed(const optimized::RankBoard& board, int moves);
/// One of the low 54 bits for each way in which the answer is fragile.
std::uint64_t fragilities(const Board& tiles, int moves);

}  // namespace rulefuzz::generators
