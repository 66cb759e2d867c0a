// The optimized rules beside their baselines, on the same inputs in the same run. `ratio` is baseline over ours.
#include <benchmark/benchmark.h>

#include "contest_solution.hpp"
#include "generators/dice/dice_recipe.hpp"
#include "generators/tiles/board_recipe.hpp"
#include "rulefuzz/engine/workers.hpp"
#include "rulefuzz/optimized/dice.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/dice.hpp"

namespace rulefuzz::bench {
namespace {

template <class Baseline, class Ours>
void compare(benchmark::State& state, std::size_t items, const Baseline& baseline, const Ours& ours) {
  const Stopwatch slow;
  const auto expected = baseline();
  const double baseline_seconds = slow.seconds();
  if (ours() != expected) return state.SkipWithError("the answers differ");
  const Stopwatch fast;
  while (state.KeepRunning()) benchmark::DoNotOptimize(ours());
  const double seconds = fast.seconds() / static_cast<double>(state.iterations());
  state.counters["baseline_ns"] = baseline_seconds * 1e9 / static_cast<double>(items);
  state.counters["ours_ns"] = seconds * 1e9 / static_cast<double>(items);
  state.counters["ratio"] = baseline_seconds / seconds;
}

void search(benchmark::State& state, const std::string& target, int moves, generators::BoardMix mix) {
  optimized::use_target(target);
  Rng rng(1);
  std::vector<optimized::RankBoard> ranks;
  std::vector<std::vector<int>> cells((moves == 5 ? 80000 : 3200) / (mix.side * mix.side));
  for (std::vector<int>& flat : cells) {
    const Board board = generators::fill_board(mix, rng);
    ranks.push_back(optimized::to_ranks(board));
    for (const Row& row : board) flat.insert(flat.end(), row.begin(), row.end());
  }
  const auto baseline = [&] {
    Tile sum = 0;
    for (const std::vector<int>& flat : cells) sum += contest_search(flat.data(), mix.side, moves);
    return sum;
  };
  compare(state, cells.size(), baseline, [&] {
    Tile sum = 0;
    for (const optimized::RankBoard& board : ranks) sum += optimized::tile_of(optimized::search_rank(board, moves));
    return sum;
  });
}

void dice(benchmark::State& state, int side) {
  Rng rng(1);
  std::vector<DiceCase> walks(500);
  for (DiceCase& walk : walks) walk = generators::fill_walk({side, side, kMaxCommands, 10}, rng);
  const auto last_tops = [&](DiceResult (*roll)(const DiceCase&)) {
    return [&walks, roll] {
      int sum = 0;
      for (const DiceCase& walk : walks) sum += roll(walk).faces.top;
      return sum;
    };
  };
  compare(state, walks.size() * kMaxCommands, last_tops(reference::roll_dice), last_tops(optimized::roll_dice));
}

void register_all() {
  const std::map<std::string, generators::BoardMix> mixes{
      {"uniform", {0, 1, 10, 91}}, {"sparse", {0, 1, 10, 25}}, {"few", {0, 1, 3, 75}}};
  for (const std::string& target : optimized::targets()) {
    for (const int moves : {5, 10}) {
      for (const int side : {4, 10, 20}) {
        for (auto [name, mix] : mixes) {
          mix.side = side;
          const std::string title =
              target + "/moves:" + std::to_string(moves) + "/N:" + std::to_string(side) + "/" + name;
          benchmark::RegisterBenchmark(title.c_str(), search, target, moves, mix)->MinTime(0.1);
        }
      }
    }
  }
  for (const int side : {4, 10, 20})
    benchmark::RegisterBenchmark(("dice/N:" + std::to_string(side)).c_str(), dice, side);
}

}  // namespace
}  // namespace rulefuzz::bench

int main(int argc, char** argv) {
  rulefuzz::bench::register_all();
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
