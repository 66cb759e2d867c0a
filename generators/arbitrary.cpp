#include "rulefuzz/generators/arbitrary.hpp"

#include <rapidcheck.h>

#include "rulefuzz/engine/rapidcheck.hpp"
#include "rulefuzz/generators/board_recipe.hpp"
#include "rulefuzz/generators/dice_recipe.hpp"
#include "rulefuzz/generators/streams.hpp"

namespace rulefuzz::generators {
namespace {

// RapidCheck narrows ranges at small sizes; these mixes want the whole range from the first case.
rc::Gen<int> between(int low, int high) { return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1)); }

rc::Gen<std::uint64_t> seeds() {
  return [](const rc::Random& random, int /*size*/) { return rc::shrinkable::just(rc::Random(random).next()); };
}

// One draw of several small numbers costs a fifth of as many draws, which counts at a million lines a second.
template <class Make>
auto from_recipe(const std::vector<int>& choices, const Make& make) {
  int combinations = 1;
  for (const int count : choices) combinations *= count;
  return rc::gen::map(rc::gen::pair(between(0, combinations - 1), seeds()), [=](std::pair<int, std::uint64_t> drawn) {
    std::array<int, 6> digits{};
    // The first choice is the highest digit, so that RapidCheck shrinks it first.
    for (std::size_t i = choices.size(); i-- > 0; drawn.first /= choices[i]) digits.at(i) = drawn.first % choices[i];
    return make(digits, Rng(drawn.second));
  });
}

// RapidCheck's size is the index of the case. The first cases are all small.
constexpr int kOpeningCases = 24;

}  // namespace

rc::Gen<Board> boards(const BoardLimits& limits) {
  return from_recipe({limits.max_side - limits.min_side + 1, kSpans, kDensities}, [limits](const auto& drawn, Rng rng) {
    return fill_board(mix_for(limits.min_side + drawn[0], drawn[1], drawn[2], limits, rng), rng);
  });
}

rc::Gen<Row> lines(const BoardLimits& limits) {
  return rc::gen::map(boards(limits), [](const Board& board) { return board.front(); });
}

rc::Gen<Board> fragile_boards(int moves, const BoardLimits& limits) {
  const auto up_to = [=](int percentile) {
    return from_recipe({percentile, kSpans, kDensities}, [=](const auto& drawn, Rng rng) {
      const int side = std::clamp(side_at_percentile(drawn[0], rng), limits.min_side, limits.max_side);
      return fragile_board(mix_for(side, drawn[1], drawn[2], limits, rng), moves, limits, rng);
    });
  };
  return rc::gen::withSize(
      [small = up_to(kSmallBoardPercent), any = up_to(100)](int size) { return size < kOpeningCases ? small : any; });
}

rc::Gen<DiceCase> dice_cases(int max_side) {
  const auto up_to = [=](int percentile) {
    return from_recipe({percentile, kZeroShares, 9}, [=](const auto& drawn, Rng rng) {
      return rich_walk(walk_mix(drawn[0], drawn[1], 1 + drawn[2], max_side, rng), rng);
    });
  };
  return rc::gen::withSize(
      [small = up_to(kSmallWalkPercent), any = up_to(100)](int size) { return size < kOpeningCases ? small : any; });
}

Generator<Row> line_stream(const BoardLimits& limits) { return from_rapidcheck(lines(limits)); }

Generator<MoveCase> move_stream(const BoardLimits& limits) {
  return from_rapidcheck(rc::gen::map(boards(limits), [](Board board) {
    return MoveCase{std::move(board), {kDirections.begin(), kDirections.end()}};
  }));
}

Generator<Board> board_stream(int moves, const BoardLimits& limits) {
  return from_rapidcheck(fragile_boards(moves, limits), Sizes::grow);
}

Generator<DiceCase> dice_stream(int max_side) { return from_rapidcheck(dice_cases(max_side), Sizes::grow); }

}  // namespace rulefuzz::generators
