// 12100 and 12094.
#include <numeric>

#include "generators/tiles/board_codec.hpp"
#include "generators/tiles/board_recipe.hpp"
#include "generators/tiles/fragility.hpp"
#include "optimized/bulk_text.hpp"
#include "reference/faults/faulty_search.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "tools/games/catalog.hpp"
#include "tools/games/common_parts.hpp"
#include "tools/games/embedded.hpp"
#include "tools/games/tiles/tile_play.hpp"
#include "tools/games/tiles/tile_rules.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::catalog {
namespace {

using generators::board_of;

const char* const kStatement =
    R"(A square board holds numbered tiles. A move slides all tiles toward one of the four walls. When two tiles of the same value meet, they become one tile of twice that value. Pairs form starting from the wall that the tiles move toward, and a tile made in a move does not merge again in that move. No new tile ever appears.

Find the largest tile that can be on the board after at most MOVES moves.

# Input

The first line holds N, from 1 to 20. Each of the next N lines holds N numbers: 0 for an empty cell, or a power of two from 2 to 1024. There is at least one tile.

# Output

Print the value of the largest tile that can be reached.
)";

Trait trait(std::string name, std::function<bool(const Board&)> holds) {
  return {std::move(name), [holds = std::move(holds)](const Input& input) { return holds(board_of(input)); }};
}

std::size_t count_cells(const Board& board, Tile tile) {
  return std::accumulate(board.begin(), board.end(), std::size_t{0},
                         [&](std::size_t sum, const Row& row) { return sum + std::ranges::count(row, tile); });
}

std::vector<Trait> bounds_for(int moves) {
  // Each move doubles at most, and 400 tiles of 1024 make no more than 256 times that.
  const Tile largest = kMaxInputTile << std::min(moves, 8);
  return {trait("N = 1", [](const Board& board) { return board.size() == 1; }),
          trait("N = 20", [](const Board& board) { return board.size() == kMaxSide; }),
          trait("a tile of 2", [](const Board& board) { return count_cells(board, 2) > 0; }),
          trait("a tile of 1024", [](const Board& board) { return count_cells(board, kMaxInputTile) > 0; }),
          trait("a full board", [](const Board& board) { return board.size() > 1 && count_cells(board, 0) == 0; }),
          trait("the smallest answer", [=](const Board& board) { return optimized::search(board, moves) == 2; }),
          trait("the largest answer", [=](const Board& board) { return optimized::search(board, moves) == largest; })};
}

std::vector<Trait> traits_for(int moves) {
  return {trait("N = 20", [](const Board& board) { return board.size() == kMaxSide; }),
          trait("N = 1", [](const Board& board) { return board.size() == 1; }),
          trait("N > 10", [](const Board& board) { return board.size() > 10; }),
          trait("N is odd", [](const Board& board) { return board.size() % 2 == 1; }),
          trait("N is even", [](const Board& board) { return board.size() % 2 == 0; }),
          trait("the answer is on the board from the start",
                [=](const Board& board) { return optimized::search(board, moves) == reference::largest_tile(board); }),
          trait("the answer is above 1024",
                [=](const Board& board) { return optimized::search(board, moves) > kMaxInputTile; }),
          trait("every move is needed", [=](const Board& board) {
            return generators::moves_needed(optimized::to_ranks(board), moves) == moves;
          })};
}

Board random_board(const RandomShape& shape, Rng& rng) {
  const int side = rng.between(shape.min_size, shape.max_size == 0 ? kMaxSide : shape.max_size);
  using enum RandomShape::Values;
  if (shape.values == uniform) return generators::fill_board({.side = side, .high_rank = 10, .fill_percent = 91}, rng);
  if (shape.values == sparse) return generators::fill_board({.side = side, .high_rank = 10, .fill_percent = 25}, rng);
  if (shape.values == few) return generators::fill_board({.side = side, .high_rank = 3, .fill_percent = 75}, rng);
  const int span = rng.below(generators::kSpans);
  return generators::fill_board(generators::mix_for(side, span, rng.below(generators::kDensities), {}, rng), rng);
}

Fault fault_for(const faults::KnownFault<faults::TileMistake>& known, int moves) {
  const auto written_as = [&](const faults::TileVariant& variant) {
    const auto answer = [variant, moves](const Input& input) -> std::optional<std::string> {
      const std::optional<Tile> tile = faults::faulty_search(variant, board_of(input), moves);
      return tile ? std::optional(reference::tile_text(*tile)) : std::nullopt;
    };
    return Fault{std::string(known.name), std::string(known.family), std::string(known.description),
                 conductor_of(answer),
                 [variant, moves](const Input& input) { return tile_parting(variant, board_of(input), moves); }};
  };
  Fault fault = written_as(known.mistake);
  std::ranges::transform(faults::other_variants_of(known.mistake), std::back_inserter(fault.variants), written_as);
  return fault;
}

std::vector<Fault> faults_for(int moves, const Solver& oracle) {
  std::vector<Fault> all;
  for (const auto& known : faults::tile_faults()) all.push_back(fault_for(known, moves));
  all.push_back(debug_output_fault(oracle));
  return all;
}

std::uint64_t features_of(const Board& board, int moves) {
  constexpr std::array<int, kMaxSide + 1> kSizeClasses{0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8, 9};
  return generators::fragilities(board, moves) | std::uint64_t{1} << (54 + kSizeClasses.at(board.size()));
}

// Pruning solutions are slowest where there are many tiles of many values.
std::uint64_t cost_of(const Input& input) {
  const Board board = board_of(input);
  std::uint64_t values = 0;
  for (Tile tile = 2; tile <= kMaxInputTile; tile *= 2) values += count_cells(board, tile) > 0 ? 1 : 0;
  return (2 * board.size() * board.size() - count_cells(board, 0)) * (2 + values);
}

Bulk bulk_for(int moves) {
  static constexpr optimized::Layout kLayout{
      1, [](const std::size_t* side) { return std::min<std::size_t>(*side * *side, optimized::kMaxCells); }};
  return {
      [](std::string_view text, std::size_t most) { return optimized::whole_inputs(text, kLayout, most); },
      [=](std::string_view text, std::string& answers) { return optimized::solve_plain_boards(text, moves, answers); },
      moves == kMoves ? 2048U : 4U};
}

}  // namespace

BuiltIn tile_problem(int moves, const generators::BoardLimits& limits, Tile most_answer) {
  const std::string count = std::to_string(moves);
  const Solver fast = [=](const Input& input) {
    const Tile answer = optimized::search(board_of(input), moves);
    return answer <= most_answer ? std::optional(reference::tile_text(answer)) : std::nullopt;
  };
  Game game{
      .solvers = {.fast = fast,
                  .plain =
                      [=](const Input& input) {
                        return reference::tile_text(reference::search(board_of(input), moves));
                      },
                  .plain_cost =
                      [=](const Input& input) {
                        return 1 + (std::uint64_t{1} << (2 * moves)) * board_of(input).size() / 5000;
                      }},
      .directed =
          [=] {
            const choices::Codec<Board> codec = generators::board_codec(limits);
            Directed directed = directed_by(generators::board_domain(moves, limits), codec);
            directed.random = [codec](const RandomShape& shape, Rng& rng) {
              return codec.encode(random_board(shape, rng));
            };
            return directed;
          },
      .faults = [=] { return faults_for(moves, fast); },
      .bounds = bounds_for(moves),
      .traits = traits_for(moves),
      .features = [=](const Input& input) { return features_of(board_of(input), moves); },
      .cost = cost_of,
      .play = [=](const Input& input, const std::optional<std::string>&) { return tile_play(board_of(input), moves); },
      .pool = moves == kMoves ? 1500U : 400U,
      .largest_size = kMaxSide,
      .bulk = bulk_for(moves)};

  Specification spec{.name = moves == kMoves ? "12100" : "12094",
                     .title = moves == kMoves ? "2048 in five moves" : "2048 in ten moves",
                     .statement = replaced(kStatement, "MOVES", count),
                     .limits = {1, 512},
                     .house = {.offers_pypy = true},
                     .input = generators::board_description(limits),
                     .compare = Compare::tokens};
  add_solutions(replaced(std::string(embedded("examples/12100/right.cpp")), "kMoves = 5", "kMoves = " + count),
                {{"four_moves", "kMoves = " + count, "kMoves = " + std::to_string(moves - 1)},
                 {"three_directions", "direction < 4", "direction < 3"},
                 {"stops_at_2048", "may_merge = true", "may_merge = tile < 2048"}},
                spec);
  return {std::move(spec), std::move(game)};
}

std::vector<Entry> tile_entries() {
  return {{{"12100", "2048"}, [] { return tile_problem(kMoves); }, {merge_rule, search_rule}},
          {{"12094"}, [] { return tile_problem(10); }}};
}

}  // namespace rulefuzz::catalog
