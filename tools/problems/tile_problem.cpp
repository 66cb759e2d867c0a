// 12100 and 12094.
#include <numeric>

#include "rulefuzz/faults/faulty_search.hpp"
#include "rulefuzz/generators/board_recipe.hpp"
#include "rulefuzz/generators/fragility.hpp"
#include "rulefuzz/optimized/bulk_text.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/problems/catalog.hpp"
#include "rulefuzz/problems/tile_play.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "rulefuzz/support/embedded.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz {
namespace {

const char* const kStatement =
    R"(A square board holds numbered tiles. A move slides all tiles toward one of the four walls. When two tiles of the same value meet, they become one tile of twice that value. Pairs form starting from the wall that the tiles move toward, and a tile made in a move does not merge again in that move. No new tile ever appears.

Find the largest tile that can be on the board after at most MOVES moves.

# Input

The first line holds N, from 1 to 20. Each of the next N lines holds N numbers: 0 for an empty cell, or a power of two from 2 to 1024. There is at least one tile.

# Output

Print the value of the largest tile that can be reached.
)";

const char* const kDescription = R"(n = 1..20
board[n][n] = {0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024}
require max(board) > 0)";

Trait trait(std::string name, std::function<bool(const Board&)> holds) {
  return {std::move(name), on_input(std::move(holds))};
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

Board varied(const Board& original, Rng& rng) {
  Board board = generators::reflected(original, rng.below(8));
  const std::size_t side = board.size();
  if (rng.percent(25) && side < kMaxSide) {
    board.resize(side + 1);
    for (Row& row : board) row.resize(side + 1);
  }
  const bool doubles = rng.percent(25) && reference::largest_tile(board) < kMaxInputTile;
  for (Row& row : board) {
    for (Tile& tile : row) tile *= doubles ? 2 : 1;
  }
  for (int changes = rng.below(3); changes > 0; --changes) {
    Row& row = board[rng.below(side)];
    const Tile tile = optimized::tile_of(rng.between(1, generators::rank_of(reference::largest_tile(board))));
    row[rng.below(side)] = tile;
  }
  return board;
}

Board random_board(const RandomShape& shape, Rng& rng) {
  const int side = rng.between(shape.min_size, shape.max_size == 0 ? kMaxSide : shape.max_size);
  if (shape.mix == "uniform") return generators::fill_board({side, 1, 10, 91}, rng);
  if (shape.mix == "sparse") return generators::fill_board({side, 1, 10, 25}, rng);
  if (shape.mix == "few") return generators::fill_board({side, 1, 3, 75}, rng);
  const int span = rng.below(generators::kSpans);
  return generators::fill_board(generators::mix_for(side, span, rng.below(generators::kDensities), {}, rng), rng);
}

Fault fault_for(const faults::KnownFault<faults::TileMistake>& known, int moves) {
  const auto answer = [mistake = known.mistake, moves](const Input& input) -> std::optional<std::string> {
    const std::optional<Tile> tile = faults::faulty_search(mistake, input.as<Board>(), moves);
    return tile ? std::optional(reference::tile_text(*tile)) : std::nullopt;
  };
  return {
      std::string(known.name), std::string(known.family), std::string(known.description), solver_from(answer),
      [mistake = known.mistake, moves](const Input& input) { return tile_parting(mistake, input.as<Board>(), moves); }};
}

Package package_for(int moves) {
  const std::string count = std::to_string(moves);
  Package package{replaced(kStatement, "MOVES", count), false, kDescription};
  add_solutions(replaced(std::string(embedded("examples/12100/right.cpp")), "kMoves = 5", "kMoves = " + count),
                {{"four_moves", "kMoves = " + count, "kMoves = " + std::to_string(moves - 1)},
                 {"three_directions", "direction < 4", "direction < 3"},
                 {"stops_at_2048", "may_merge = true", "may_merge = tile < 2048"}},
                package);
  return package;
}

}  // namespace

Problem tile_problem(int moves) {
  Problem problem;
  problem.fingerprint = problem.name = moves == 5 ? "12100" : "12094";
  problem.title = moves == 5 ? "2048 in five moves" : "2048 in ten moves";
  problem.limits = {1, 512};
  problem.domain = hide_type(generators::board_domain(moves));
  problem.read = [](TextReader& reader) { return Input::of(reference::read_board(reader)); };
  problem.oracle = solver_from(
      [=](const Input& input) { return reference::tile_text(optimized::search(input.as<Board>(), moves)); });
  problem.agree = [](const Input&, const std::string& expected, const std::string& actual) {
    return same_words(expected, actual);
  };
  problem.reference = solver_from(
      [=](const Input& input) { return reference::tile_text(reference::search(input.as<Board>(), moves)); });
  problem.reference_cost = [=](const Input& input) {
    return 1 + (std::uint64_t{1} << (2 * moves)) * input.as<Board>().size() / 5000;
  };

  for (const auto& known : faults::tile_faults()) problem.faults.push_back(fault_for(known, moves));
  problem.faults.push_back(debug_output_fault(problem.oracle));
  problem.bounds = bounds_for(moves);
  problem.traits = traits_for(moves);
  problem.features = [=](const Input& input) {
    const Board& board = input.as<Board>();
    const std::size_t size_class = board.size() <= 6          ? board.size()
                                   : board.size() == kMaxSide ? 9
                                   : board.size() < 12        ? 7
                                                              : 8;
    return generators::fragilities(board, moves) | std::uint64_t{1} << (54 + size_class);
  };
  // Pruning solutions are slowest where there are many tiles of many values.
  problem.cost = [](const Input& input) {
    const Board& board = input.as<Board>();
    std::uint64_t values = 0;
    for (Tile tile = 2; tile <= kMaxInputTile; tile *= 2) values += count_cells(board, tile) > 0 ? 1 : 0;
    return (2 * board.size() * board.size() - count_cells(board, 0)) * (2 + values);
  };
  problem.vary = [](const Input& input, Rng& rng) { return Input::of(varied(input.as<Board>(), rng)); };
  problem.random = [](const RandomShape& shape, Rng& rng) { return Input::of(random_board(shape, rng)); };
  problem.play = [=](const Input& input, const std::optional<std::string>&) {
    return tile_play(input.as<Board>(), moves);
  };
  problem.largest_size = kMaxSide;
  problem.pool = moves == 5 ? 1500 : 400;
  static constexpr optimized::Layout kLayout{
      1, [](const std::size_t* side) { return std::min<std::size_t>(*side * *side, optimized::kMaxCells); }};
  problem.bulk = {
      [](std::string_view text, std::size_t most) { return optimized::whole_inputs(text, kLayout, most); },
      [=](std::string_view text, std::string& answers) { return optimized::solve_plain_boards(text, moves, answers); },
      moves == 5 ? 2048U : 4U};
  problem.package = package_for(moves);
  return problem;
}

}  // namespace rulefuzz
