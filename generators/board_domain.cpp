// The domains of lines, moves and boards.
#include "rulefuzz/engine/projection.hpp"
#include "rulefuzz/generators/board_passes.hpp"
#include "rulefuzz/generators/board_recipe.hpp"
#include "rulefuzz/generators/streams.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"

namespace rulefuzz::generators {
namespace {

bool fits(std::size_t side, const BoardLimits& limits) {
  return std::cmp_greater_equal(side, limits.min_side) && std::cmp_less_equal(side, limits.max_side);
}

bool fits(const Board& board, const BoardLimits& limits) {
  return fits(board.size(), limits) && reference::is_legal_board(board, limits.max_tile);
}

// The tiles that may be given, so that those made by one move stay within the limit too.
BoardLimits before_a_move(BoardLimits limits) {
  limits.max_tile = std::max<Tile>(2, limits.max_tile / 2);
  return limits;
}

Measure measure_board(const Board& board) {
  Measure measure;
  measure.add_header(std::ssize(board));
  for (const Row& row : board) measure.add_cells(row);
  return measure;
}

// Counts up like an odometer whose last cell turns fastest. Returns false on coming round to all zeros.
bool advance(Row& cells, Tile max_tile) {
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
    *cell = *cell == max_tile ? 0 : std::max<Tile>(2, *cell * 2);
    if (*cell != 0) return true;
  }
  return false;
}

// `cells_in(side)` cells make a case of `header` more values.
template <class Case>
Enumerator<Case> enumerate_cells(const BoardLimits& limits, std::size_t header,
                                 std::size_t (*cells_in)(std::size_t side),
                                 Case (*shape)(const Row& cells, std::size_t side)) {
  const auto is_below = [=](std::size_t side, std::size_t values) {
    return fits(side, limits) && header + cells_in(side) < values;
  };
  const auto count_below = [=](std::size_t values, std::uint64_t cap) {
    std::uint64_t total = 0;
    for (std::size_t side = limits.min_side; is_below(side, values) && total <= cap; ++side) {
      std::uint64_t count = 1;
      for (std::size_t i = 0; i < cells_in(side) && count <= cap + 1; ++i) count *= rank_of(limits.max_tile) + 1;
      total += count - 1;
    }
    return total;
  };
  const auto visit_below = [=](std::size_t values, const std::function<bool(Case)>& visit) {
    for (std::size_t side = limits.min_side; is_below(side, values); ++side) {
      for (Row cells(cells_in(side)); advance(cells, limits.max_tile);) {
        if (!visit(shape(cells, side))) return;
      }
    }
  };
  return {count_below, visit_below};
}

Board square(const Row& cells, std::size_t side) {
  Board board(side, Row(side));
  for (std::size_t i = 0; i < cells.size(); ++i) board[i / side][i % side] = cells[i];
  return board;
}

Board with_tiles(int side, const std::vector<std::array<int, 3>>& tiles) {
  Board board(side, Row(side));
  for (const auto& [row, column, tile] : tiles) board[row][column] = tile;
  return board;
}

// Two starters come first. The bounds are spread over the first 50 cases, the costly ones last.
std::map<std::uint64_t, Board> fixed_boards() {
  constexpr int kLast = kMaxSide - 1;
  Rng rng(0);
  return {
      {0, {{4, 4, 0}, {2, 0, 2}, {0, 8, 16}}},
      {1, {{2}}},
      {6, {{2, 4}, {8, 16}}},
      {10, {{0, 1024}, {1024, 0}}},
      {14, Board(4, Row(4, 2))},
      {18, {{1024}}},
      {22, Board(8, Row(8, kMaxInputTile))},
      {30, with_tiles(kMaxSide, {{0, 0, 2}, {0, kLast, 2}, {kLast, 0, 2}, {kLast, kLast, 2}})},
      {36, with_tiles(kMaxSide, {{kLast, 3, 64}, {7, kLast, 32}, {2, 5, 16}, {11, 0, 8}, {0, 9, 8}})},
      {42, Board(kMaxSide, Row(kMaxSide, kMaxInputTile))},
      {46, fill_board({kMaxSide, 1, 10, 90}, rng)},
  };
}

}  // namespace

Domain<Row> line_domain(const BoardLimits& limits) {
  const BoardLimits given = before_a_move(limits);
  Domain<Row> domain;
  domain.generator = line_stream(given);
  domain.measure = [](const Row& line) {
    Measure measure;
    measure.add_cells(line);
    return measure;
  };
  domain.is_legal = [given](const Row& line) {
    return fits(line.size(), given) &&
           std::ranges::all_of(line, [&](Tile tile) { return reference::is_tile(tile, given.max_tile); });
  };
  domain.passes = line_passes();
  domain.print = [](const Row& line) { return reference::line_text(line) + '\n'; };
  domain.enumerator = enumerate_cells<Row>(
      given, 0, [](std::size_t side) { return side; }, [](const Row& cells, std::size_t) { return cells; });
  return domain;
}

Domain<MoveCase> move_domain(const BoardLimits& limits) {
  const BoardLimits given = before_a_move(limits);
  Domain<MoveCase> domain;
  domain.generator = move_stream(given);
  domain.measure = [](const MoveCase& input) {
    Measure measure = measure_board(input.board);
    // Left sorts first, as it is the easiest to read.
    for (const Direction direction : input.directions) measure.add_header(static_cast<int>(direction) ^ 2);
    return measure;
  };
  domain.is_legal = [given](const MoveCase& input) { return fits(input.board, given) && !input.directions.empty(); };
  domain.passes.push_back({"keep_one_direction", [](Gate<MoveCase>& gate) {
                             for (const Direction direction : kDirections)
                               gate.attempt({gate.best().board, {direction}});
                           }});
  for (const Pass<Board>& pass : board_passes()) {
    domain.passes.push_back(project<MoveCase>(
        pass, [](const MoveCase& input) -> const Board& { return input.board; },
        [](const MoveCase& input, Board board) {
          return MoveCase{std::move(board), input.directions};
        }));
  }
  domain.print = [](const MoveCase& input) { return reference::board_text(input.board); };
  domain.weight = [](const MoveCase& input) { return input.board.size() * input.directions.size(); };
  return domain;
}

Domain<Board> board_domain(int moves, const BoardLimits& limits) {
  Domain<Board> domain;
  domain.generator = board_stream(moves, limits);
  domain.measure = measure_board;
  domain.is_legal = [limits](const Board& board) { return fits(board, limits); };
  domain.passes = board_passes();
  domain.print = reference::board_text;
  domain.fixed_cases = fixed_boards();
  std::erase_if(domain.fixed_cases, [&](const auto& fixed) { return !fits(fixed.second, limits); });
  domain.enumerator = enumerate_cells<Board>(
      limits, 1, [](std::size_t side) { return side * side; }, square);
  domain.draw_smaller = [=](const Board& best, std::uint64_t seed) {
    Rng rng(seed);
    return smaller_board(best, moves, limits, rng);
  };
  // There are few 2x2 boards that differ in more than scale.
  domain.fresh_tries = [](const Board& best) -> std::uint64_t { return best.size() <= 3 ? 300 : 2500; };
  return domain;
}

}  // namespace rulefuzz::generators
