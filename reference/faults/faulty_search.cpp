#include "reference/faults/faulty_search.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <unordered_set>

#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/merge.hpp"
#include "rulefuzz/reference/search.hpp"

namespace rulefuzz::faults {
namespace {

using enum TileMistake;

constexpr std::array kDirections{Direction::left, Direction::right, Direction::up, Direction::down};
constexpr std::int64_t kMostCellMoves = 1500000;

Direction opposite(Direction direction) { return static_cast<Direction>(static_cast<int>(direction) ^ 1); }

bool skips(TileMistake mistake, const FlatBoard& board, std::optional<Direction> previous, Direction direction) {
  switch (mistake) {
    case never_repeats_direction: return previous == direction;
    case never_reverses: return previous == opposite(direction);
    case alternates_axes: return previous == direction || previous == opposite(direction);
    case three_directions: return direction == Direction::down;
    case never_moves_up: return direction == Direction::up;
    case never_moves_right: return direction == Direction::right;
    case never_moves_left: return direction == Direction::left;
    case wrong_idle_test: {
      FlatBoard moved;
      return (direction == Direction::right || direction == Direction::down) &&
             !faulty_move(none, board, opposite(direction), moved).changed;
    }
    default: return false;
  }
}

bool gives_up_after(TileMistake mistake, const MoveEffect& effect, Tile largest_before) {
  return (mistake == prunes_moves_without_merge && effect.largest_made == 0) ||
         (mistake == prunes_unless_largest_grows && effect.largest_made <= largest_before);
}

class Search {
 public:
  Search(const TileVariant& variant, const Board& board, int moves)
      : variant_(variant), mistake_(variant.mistake), best_(reference::largest_tile(board)) {
    const TileMistake mistake = variant.mistake;
    FlatBoard start(board);
    if (moves <= 5) work_left_ = std::numeric_limits<std::int64_t>::max();
    if (!is_in_the_move(mistake) && mistake != board_not_restored) {
      ceiling_ = optimized::search(board, moves);  // It plays some of the right sequences, and no others.
    } else if (mistake != keeps_old_tiles) {
      ceiling_ = static_cast<Tile>(
          std::bit_floor(std::accumulate(start.cells.begin(), start.cells.begin() + start.area(), std::uint64_t{0})));
    }
    if (mistake == greedy_direction) {
      play_greedily(start, moves);
    } else if (mistake == board_not_restored) {
      explore_in_place(start, moves);
    } else {
      explore(start, moves, std::nullopt, best_);
    }
  }

  [[nodiscard]] std::optional<Tile> answer() const {
    return best_ >= ceiling_ || work_left_ > 0 ? std::optional(best_) : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_over() const { return best_ >= ceiling_ || work_left_ <= 0; }

  MoveEffect play(const FlatBoard& from, Direction direction, FlatBoard& to) {
    const MoveEffect effect = faulty_move(variant_, from, direction, to);
    best_ = std::max<Tile>(best_, effect.largest_made);
    work_left_ -= from.area();
    return effect;
  }

  [[nodiscard]] bool chains() const {
    return mistake_ == double_merge || mistake_ == merges_again_after_gap || mistake_ == merges_back_into_wall;
  }

  // These two shortcuts change no answer: they only make the catalog quick.
  [[nodiscard]] bool cannot_improve(const FlatBoard& board, int moves) const {
    const bool remembers = mistake_ == visited_ignores_depth || mistake_ == prunes_behind_depth_best;
    if (chains() || remembers || mistake_ == keeps_old_tiles) return false;
    const Tile lowest = std::max<Tile>(1, 2 * best_ >> moves);
    Tile mass = 0;
    for (int cell = 0; cell < board.area(); ++cell) mass += board.cells[cell] >= lowest ? board.cells[cell] : 0;
    return mass < 2 * best_;
  }

  // However a move goes wrong, it makes a tile from the tiles of one line.
  [[nodiscard]] bool no_line_can_improve(const FlatBoard& board) const {
    const Tile lowest = chains() ? 0 : best_;
    std::array<Tile, kMaxSide> columns{};
    for (int r = 0; r < board.side; ++r) {
      Tile row = 0;
      for (int c = 0; c < board.side; ++c) {
        const Tile tile = board.cells[r * board.side + c];
        row += tile >= lowest ? tile : 0;
        columns[c] += tile >= lowest ? tile : 0;
      }
      if (row >= 2 * best_) return false;
    }
    return std::ranges::max(columns) < 2 * best_;
  }

  bool is_new(const FlatBoard& board) {
    return visited_
        .insert(std::accumulate(board.cells.begin(), board.cells.begin() + board.area(), std::uint64_t{0}, mix))
        .second;
  }

  void explore(const FlatBoard& board, int moves, std::optional<Direction> previous, Tile largest) {
    const bool remembers_last_boards = mistake_ == visited_ignores_depth && variant_.has_other_reach;
    if (moves == 0 && remembers_last_boards) is_new(board);
    if (moves == 0 || cannot_improve(board, moves)) return;
    if (mistake_ == prunes_behind_depth_best && largest < best_at_depth_.at(moves)) return;
    best_at_depth_.at(moves) = std::max(best_at_depth_.at(moves), largest);
    if (mistake_ == visited_ignores_depth && !is_new(board)) return;
    if (moves == 1 && !remembers_last_boards && no_line_can_improve(board)) return;
    const bool idle_moves_matter =
        mistake_ == never_repeats_direction || mistake_ == never_reverses || mistake_ == alternates_axes;
    for (const Direction direction : variant_.order) {
      if (is_over()) return;
      if (skips(mistake_, board, previous, direction)) continue;
      FlatBoard next;
      const MoveEffect effect = play(board, direction, next);
      if ((!effect.changed && !idle_moves_matter) || gives_up_after(mistake_, effect, largest)) continue;
      explore(next, moves - 1, direction, std::max<Tile>(largest, effect.largest_made));
    }
  }

  void explore_in_place(FlatBoard& board, int moves) {
    for (const Direction direction : variant_.order) {
      if (moves == 0 || is_over()) return;
      play(board, direction, board);
      explore_in_place(board, moves - 1);
    }
  }

  void play_greedily(FlatBoard& board, int moves) {
    const auto appeal = [&](Direction direction) {
      FlatBoard next;
      const MoveEffect effect = faulty_move(none, board, direction, next);
      return std::pair(effect.sum_made, effect.changed);
    };
    while (moves-- > 0) play(board, std::ranges::max(variant_.order, {}, appeal), board);
  }

  TileVariant variant_;
  TileMistake mistake_;
  Tile best_;
  Tile ceiling_ = std::numeric_limits<Tile>::max();
  std::int64_t work_left_ = kMostCellMoves;
  std::unordered_set<std::uint64_t> visited_;
  std::array<Tile, optimized::kMaxMoves + 1> best_at_depth_{};
};

// The largest tile that any merge makes.
std::optional<Tile> largest_merged(const Board& board, int moves) {
  const Tile answer = optimized::search(board, moves);
  if (answer > reference::largest_tile(board)) return answer;
  Tile best = 0;
  std::int64_t work_left = kMostCellMoves;
  const auto explore = [&](const auto& self, const FlatBoard& from, int left) -> void {
    for (const Direction direction : kDirections) {
      if (left == 0 || best == answer || (work_left -= from.area()) <= 0) return;
      FlatBoard next;
      const MoveEffect effect = faulty_move(none, from, direction, next);
      best = std::max<Tile>(best, effect.largest_made);
      if (effect.changed) self(self, next, left - 1);
    }
  };
  explore(explore, FlatBoard(board), moves);
  return work_left > 0 ? std::optional(best) : std::nullopt;
}

Board without_line_twenty(Board board) {
  if (board.size() < kMaxSide) return board;
  board.pop_back();
  for (Row& row : board) row.pop_back();
  return board;
}

}  // namespace

std::optional<Tile> faulty_search(const TileVariant& variant, const Board& board, int moves) {
  const TileMistake mistake = variant.mistake;
  if (variant.spares_one_cell && board.size() == 1) return board[0][0];
  const auto is_idle = [&](Direction direction) { return reference::move_board(board, direction) == board; };
  switch (mistake) {
    case four_moves: return optimized::search(board, std::max(0, moves - 1));
    case six_moves: return optimized::search(board, moves + 1);
    case other_move_count: return optimized::search(board, moves == 5 ? 10 : moves == 10 ? 5 : moves);
    case moves_from_original_board: return optimized::search(board, std::min(moves, 1));
    case ignores_line_twenty: return optimized::search(without_line_twenty(board), moves);
    case ignores_initial_tiles: return largest_merged(board, moves);
    // A board that has moved has an empty cell, so it can always move again.
    case stuck_board_scores_zero:
      return moves > 0 && std::ranges::all_of(kDirections, is_idle) ? 0 : optimized::search(board, moves);
    // Up to its limit each plays rightly, so it reaches the limit whenever the right rule does.
    case sixteen_bit_tiles:
    case stops_at_2048:
      return std::max(reference::largest_tile(board),
                      std::min<Tile>(optimized::search(board, moves), mistake == stops_at_2048 ? 2048 : 16384));
    default: return Search(variant, board, moves).answer();
  }
}

bool refuses_move(TileMistake mistake, const Board& board, std::optional<Direction> previous, Direction direction) {
  const FlatBoard from(board);
  FlatBoard to;
  return skips(mistake, from, previous, direction) ||
         gives_up_after(mistake, faulty_move(none, from, direction, to), reference::largest_tile(board));
}

}  // namespace rulefuzz::faults
