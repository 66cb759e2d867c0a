#include "reference/faults/faulty_move.hpp"

#include <algorithm>
#include <bit>

namespace rulefuzz::faults {
namespace {

using enum TileMistake;
using Line = std::array<std::int32_t, kMaxSide>;

class LineMover {
 public:
  LineMover(const TileVariant& variant, MoveEffect& effect)
      : mistake_(variant.mistake), has_other_reach_(variant.has_other_reach), effect_(effect) {}

  // Returns how many cells of `out` it filled.
  int move(const Line& in, int side, Line& out) {
    if (mistake_ == slides_one_cell) return step_once(in, side, out);
    int count = 0;
    int merges = 0;
    bool open = false;  // Whether the last tile put down may merge.
    bool just_merged = false;
    bool after_gap = false;
    // Walking the tiles by their bits spares a branch for each cell that no processor could foresee.
    unsigned tiles = 0;
    for (int k = 0; k < side; ++k) tiles |= static_cast<unsigned>(in[k] != 0) << k;
    for (; tiles != 0; tiles &= tiles - 1) {
      const int k = std::countr_zero(tiles);
      const std::int32_t tile = in[k];
      after_gap |= k > 0 && in[k - 1] == 0;
      if (open && out[count - 1] == tile && allows_merge(tile, after_gap, merges)) {
        out[count - 1] = doubled(tile);
        for (bool goes_on = mistake_ == merges_back_into_wall; goes_on && count > 1 && out[count - 2] == out[count - 1];
             --count) {
          out[count - 2] = doubled(out[count - 1]);
          goes_on = !has_other_reach_;
        }
        if (mistake_ == leaves_gap_after_merge) out[count++] = 0;
        open = mistake_ == double_merge || (mistake_ == merges_again_after_gap && after_gap);
        just_merged = true;
        ++merges;
      } else if (mistake_ != swallows_third_tile || !just_merged || out[count - 1] != 2 * tile) {
        out[count++] = tile;
        open = mistake_ != merge_blocks_next_pair || !just_merged;
        just_merged = false;
      }
      after_gap = after_gap && just_merged && has_other_reach_;
    }
    return mistake_ == drops_last_tile && open ? count - 1 : count;
  }

 private:
  [[nodiscard]] bool allows_merge(std::int32_t tile, bool after_gap, int merges) const {
    return !(mistake_ == gap_blocks_merge && after_gap) && !(mistake_ == one_merge_per_line && merges > 0) &&
           !(mistake_ == stops_at_2048 && tile >= 2048);
  }

  std::int32_t doubled(std::int32_t tile) {
    const std::int32_t sum = mistake_ == sixteen_bit_tiles ? static_cast<std::int16_t>(2 * tile) : 2 * tile;
    effect_.largest_made = std::max(effect_.largest_made, sum);
    effect_.sum_made += sum;
    return sum;
  }

  int step_once(const Line& in, int side, Line& out) {
    out = in;
    for (int k = 1; k < side; ++k) {
      if (out[k] == 0 || (out[k - 1] != 0 && out[k - 1] != out[k])) continue;
      out[k - 1] = out[k - 1] == 0 ? out[k] : doubled(out[k]);
      out[k] = 0;
    }
    return side;
  }

  TileMistake mistake_;
  bool has_other_reach_;
  MoveEffect& effect_;
};

}  // namespace

FlatBoard::FlatBoard(const Board& board) : side(static_cast<int>(board.size())), cells{} {
  for (int cell = 0; cell < area(); ++cell) cells[cell] = static_cast<std::int32_t>(board[cell / side][cell % side]);
}

Board FlatBoard::tiles() const {
  Board board(side, Row(side));
  for (int cell = 0; cell < area(); ++cell) board[cell / side][cell % side] = cells[cell];
  return board;
}

MoveEffect faulty_move(const TileVariant& variant, const FlatBoard& from, Direction direction, FlatBoard& to) {
  const TileMistake mistake = variant.mistake;
  const int side = to.side = from.side;
  const bool vertical = direction == Direction::up || direction == Direction::down;
  const bool reversed = direction == Direction::down || direction == Direction::right;
  const bool pairs_backwards = mistake == always_merges_from_far_end || (mistake == merges_from_far_end && reversed);
  const int along = vertical ? side : 1;
  const int step = reversed ? -along : along;
  MoveEffect effect;
  LineMover mover(variant, effect);
  Line in{};
  Line out{};
  for (int line = 0; line < side; ++line) {
    const int wall = line * (vertical ? 1 : side) + (reversed ? along * (side - 1) : 0);
    for (int k = 0; k < side; ++k) in[pairs_backwards ? side - 1 - k : k] = from.cells[wall + k * step];
    const int count = mover.move(in, side, out);
    if (pairs_backwards) std::reverse(out.begin(), out.begin() + count);
    for (int k = 0; k < side; ++k) {
      const std::int32_t tile = k < count ? out[k] : mistake == keeps_old_tiles ? in[k] : 0;
      effect.changed |= tile != from.cells[wall + k * step];
      to.cells[wall + k * step] = tile;
    }
  }
  return effect;
}

Board faulty_move(const TileVariant& variant, const Board& board, Direction direction) {
  FlatBoard flat(board);
  faulty_move(variant, flat, direction, flat);
  return flat.tiles();
}

}  // namespace rulefuzz::faults
