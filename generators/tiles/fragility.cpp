#include "generators/tiles/fragility.hpp"

#include <algorithm>
#include <functional>

#include "generators/tiles/board_recipe.hpp"
#include "rulefuzz/optimized/search.hpp"

namespace rulefuzz::generators {
namespace {

using optimized::Rank;
using optimized::SequenceRanks;
using Sequence = std::array<int, 5>;
using SequenceSet = std::array<std::uint8_t, 1024>;

SequenceSet sequences_where(const std::function<bool(const Sequence&)>& holds) {
  SequenceSet set{};
  for (int i = 0; i < 1024; ++i) set[i] = holds({i & 3, i >> 2 & 3, i >> 4 & 3, i >> 6 & 3, i >> 8}) ? 1 : 0;
  return set;
}

SequenceSet sequences_without(const std::function<bool(int, int)>& step) {
  return sequences_where([&](const Sequence& moves) { return std::ranges::adjacent_find(moves, step) == moves.end(); });
}

// Each habit is the set of sequences that a restricted search still plays. The first is empty.
const std::vector<SequenceSet>& habits() {
  static const std::vector<SequenceSet> kHabits = [] {
    std::vector<SequenceSet> all{SequenceSet{}};
    // These are rare, so they get more of the draws.
    for (int copy = 0; copy < 3; ++copy) {
      all.push_back(sequences_without([](int a, int b) { return a == b; }));
      all.push_back(sequences_without([](int a, int b) { return a == (b ^ 1); }));
    }
    all.push_back(sequences_without([](int a, int b) { return a / 2 == b / 2; }));
    all.push_back(sequences_where([](const Sequence& m) { return m[0] != m[1] || m[1] != m[2]; }));
    all.push_back(sequences_where([](const Sequence& m) { return m[3] / 2 != m[4] / 2; }));
    all.push_back(sequences_where([](const Sequence& m) { return m[0] / 2 != m[1] / 2; }));
    for (int d = 0; d < 4; ++d) {
      all.push_back(sequences_where([d](const Sequence& m) { return std::ranges::find(m, d) == m.end(); }));
      all.push_back(sequences_where([d](const Sequence& m) { return m[0] != d; }));
      all.push_back(sequences_without([d](int a, int b) { return a == d && b / 2 == d / 2; }));
    }
    return all;
  }();
  return kHabits;
}

struct Tally {
  Rank best = 0;
  int reach = 0;
  int reach_by_habit = 0;
};

Tally tally(const SequenceRanks& ranks, const SequenceSet& habit) {
  Rank best = 0;
  for (const Rank rank : ranks) best = std::max(best, rank);
  std::uint16_t reach = 0;
  std::uint16_t reach_by_habit = 0;
  for (std::size_t i = 0; i < ranks.size(); ++i) {
    const std::uint8_t reaches = ranks[i] == best ? 1 : 0;
    reach = static_cast<std::uint16_t>(reach + reaches);
    reach_by_habit = static_cast<std::uint16_t>(reach_by_habit + (reaches & habit[i]));
  }
  return {best, reach, reach_by_habit};
}

}  // namespace

Goal Goal::any(int moves, Rng& rng) {
  Goal goal;
  goal.moves_ = moves;
  goal.habit_ = rng.percent(45) ? 0 : rng.below(habits().size());
  goal.one_more_helps_ = goal.habit_ == 0 && rng.percent(50);
  goal.most_sequences_ = goal.one_more_helps_ ? 1024 : goal.habit_ == 0 ? rng.pick(std::array{2, 4, 8, 24}) : 64;
  return goal;
}

Goal Goal::met_by(const optimized::RankBoard& board, int moves, Rng& rng) {
  Goal goal = any(moves, rng);
  for (int draw = 0; draw < 12 && goal.distance(board) > 0; ++draw) goal = any(moves, rng);
  return goal;
}

int Goal::distance(const optimized::RankBoard& board) const {
  if (moves_ > 5) {
    // Sequences are too many to count, so ask only that every move is needed.
    const int depth = one_more_helps_ ? moves_ + 1 : moves_;
    return depth - moves_needed(board, depth);
  }
  const Tally counted = tally(optimized::rank_every_sequence(board), habits()[habit_]);
  if (one_more_helps_) return optimized::search_rank(board, moves_ + 1) > counted.best ? 0 : 1;
  return 4 * counted.reach_by_habit + std::max(0, counted.reach - most_sequences_);
}

int moves_needed(const optimized::RankBoard& board, int moves) {
  const int best = optimized::search_rank(board, moves);
  while (moves > 0 && optimized::search_rank(board, moves - 1) == best) --moves;
  return moves;
}

std::uint64_t fragilities(const Board& tiles, int moves) {
  const optimized::RankBoard board = optimized::to_ranks(tiles);
  const Tile answer = optimized::search(tiles, moves);
  const int needed = moves_needed(board, moves);
  std::vector<bool> traits{needed == moves, needed == 0};
  const std::array<Board, 4> moved = optimized::move_every_way(tiles);
  int free_moves_that_help = 0;
  int free_repeats_that_help = 0;
  for (std::size_t d = 0; d < moved.size(); ++d) {
    free_moves_that_help += optimized::search(moved[d], moves) > answer ? 1 : 0;
    free_repeats_that_help += optimized::search(optimized::move_every_way(moved[d])[d], moves - 1) > answer ? 1 : 0;
    // The board lies against a wall, and the best play has to leave it.
    const auto keeps_answer = [&](std::size_t first) { return optimized::search(moved[first], moves - 1) == answer; };
    traits.push_back(moved[d] == tiles && keeps_answer(d ^ 1) && !keeps_answer(d ^ 2) && !keeps_answer(d ^ 3));
  }
  // A rule that is a little too strong overshoots here.
  for (const bool is_in_class : {board.side <= 3, board.side == 4, board.side == 5, board.side > 5}) {
    traits.insert(traits.end(), {is_in_class && free_moves_that_help == 4, is_in_class && free_repeats_that_help >= 1,
                                 is_in_class && free_repeats_that_help >= 3});
  }
  // A loop that ends one line short misses the answer here.
  for (const int symmetry : {0, 3, 4, 7}) {
    Board cut = reflected(tiles, symmetry);
    std::ranges::fill(cut.back(), 0);
    const bool needs_edge = board.side > 10 && optimized::search(cut, moves) < answer;
    traits.insert(traits.end(), {needs_edge, needs_edge && board.side == kMaxSide});
  }
  if (moves == 5) {
    const SequenceRanks ranks = optimized::rank_every_sequence(board);
    for (std::size_t habit = 0; habit < habits().size(); ++habit) {
      const Tally counted = tally(ranks, habits()[habit]);
      traits.push_back(habit == 0 ? counted.reach <= 4 : counted.reach_by_habit == 0);
    }
  }
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < traits.size(); ++i) bits |= std::uint64_t{traits[i]} << i;
  return bits;
}

}  // namespace rulefuzz::generators
