#include "rulefuzz/generators/board_passes.hpp"

#include <set>

#include "rulefuzz/generators/board_recipe.hpp"
#include "rulefuzz/reference/merge.hpp"

namespace rulefuzz::generators {
namespace {

// Passes whose tries grow with the square of the area stop here.
constexpr std::size_t kMostCellsForPairs = 36;

// The passes that look only at tiles serve boards and lines alike.
std::vector<Tile*> cells_of(Row& line) {
  std::vector<Tile*> cells;
  for (Tile& tile : line) cells.push_back(&tile);
  return cells;
}

std::vector<Tile*> cells_of(Board& board) {
  std::vector<Tile*> cells;
  for (Row& row : board) {
    for (Tile& tile : row) cells.push_back(&tile);
  }
  return cells;
}

template <class Case>
std::vector<Tile*> tiles_of(Case& input) {
  std::vector<Tile*> tiles = cells_of(input);
  std::erase_if(tiles, [](const Tile* tile) { return *tile == 0; });
  return tiles;
}

template <class Case>
std::size_t count_tiles(Case input) {
  return tiles_of(input).size();
}

template <class Case>
std::set<Tile> tile_values(Case input) {
  std::set<Tile> values;
  for (const Tile* tile : tiles_of(input)) values.insert(*tile);
  return values;
}

template <class Case, class Change>
bool change_every_tile(Gate<Case>& gate, const Change& change) {
  return gate.attempt_edit([&](Case& input) {
    for (Tile* tile : tiles_of(input)) *tile = change(*tile);
  });
}

template <class Case>
void clear_blocks(Gate<Case>& gate) {
  delete_adaptively([&] { return count_tiles(gate.best()); },
                    [&](std::size_t first, std::size_t count) {
                      return gate.attempt_edit([&](Case& input) {
                        const std::vector<Tile*> tiles = tiles_of(input);
                        for (std::size_t i = first; i < first + count; ++i) *tiles[i] = 0;
                      });
                    });
}

template <class Case>
void halve_all_tiles(Gate<Case>& gate) {
  for (const Tile divisor : {16, 4, 2}) {
    while (change_every_tile(gate, [&](Tile tile) { return std::max<Tile>(2, tile / divisor); })) {
    }
  }
}

// Lowers all tiles from some value up, or renames one value.
template <class Case>
void close_rank_gaps(Gate<Case>& gate) {
  for (const Tile value : tile_values(gate.best())) {
    if (change_every_tile(gate, [&](Tile tile) { return tile >= value ? tile / 2 : tile; })) return;
    for (Tile lower = 0; lower < value; lower = std::max<Tile>(2, lower * 2)) {
      if (change_every_tile(gate, [&](Tile tile) { return tile == value ? lower : tile; })) return;
      if (lower != 0 && change_every_tile(gate, [&](Tile tile) {
            return tile == value ? lower : tile == lower ? value : tile;
          }))
        return;
    }
  }
}

template <class Case>
void lower_one_tile(Gate<Case>& gate) {
  for (std::size_t i = 0; i < count_tiles(gate.best()); ++i) {
    if (!gate.attempt_edit([&](Case& input) { *tiles_of(input)[i] = 2; })) {
      gate.attempt_edit([&](Case& input) { *tiles_of(input)[i] /= 2; });
    }
  }
}

template <class Case, class Change>
void change_pairs(Gate<Case>& gate, const Change& change) {
  Case start = gate.best();
  const std::size_t count = cells_of(start).size();
  if (count > kMostCellsForPairs) return;
  for (std::size_t a = 0; a < count; ++a) {
    for (std::size_t b = 0; b < count; ++b) {
      if (a == b) continue;
      gate.attempt_edit([&](Case& input) {
        const std::vector<Tile*> cells = cells_of(input);
        change(*cells[a], *cells[b]);
      });
    }
  }
}

template <class Case>
void replace_pair_by_sum(Gate<Case>& gate) {
  change_pairs(gate, [](Tile& kept, Tile& dropped) {
    if (kept == dropped) kept += std::exchange(dropped, 0);
  });
}

template <class Case>
void swap_cells(Gate<Case>& gate) {
  change_pairs(gate, [](Tile& a, Tile& b) { std::swap(a, b); });
}

Board window(const Board& board, std::size_t top, std::size_t left, std::size_t side) {
  Board part(side, Row(side));
  for (std::size_t r = 0; r < side; ++r) {
    for (std::size_t c = 0; c < side; ++c) part[r][c] = board[top + r][left + c];
  }
  return part;
}

bool attempt_corners(Gate<Board>& gate, const Board& board, std::size_t side) {
  if (side == 0 || side >= board.size()) return false;
  const std::size_t far = board.size() - side;
  return gate.attempt(window(board, 0, 0, side)) || gate.attempt(window(board, far, far, side)) ||
         gate.attempt(window(board, 0, far, side)) || gate.attempt(window(board, far, 0, side));
}

void crop(Gate<Board>& gate) {
  const Board start = gate.best();
  for (std::size_t side = 1; side < start.size(); side += 1 + side / 4) {
    if (attempt_corners(gate, start, side)) break;
  }
  while (attempt_corners(gate, Board(gate.best()), gate.best().size() - 1)) {
  }
}

void drop_row_and_column(Gate<Board>& gate) {
  for (std::size_t row = 0; row < gate.best().size(); ++row) {
    for (std::size_t column = 0; std::max(row, column) < gate.best().size(); ++column) {
      gate.attempt(without_row_and_column(gate.best(), row, column));
    }
  }
}

// A move gathers the tiles, which may free a row and a column.
void apply_move(Gate<Board>& gate) {
  for (const Direction direction : kDirections) {
    const Board moved = reference::move_board(gate.best(), direction);
    if (!attempt_corners(gate, moved, moved.size() - 1)) gate.attempt(moved);
  }
}

void try_symmetries(Gate<Board>& gate) {
  const Board start = gate.best();
  for (int symmetry = 1; symmetry < 8; ++symmetry) gate.attempt(reflected(start, symmetry));
}

void drop_cells(Gate<Row>& gate) {
  delete_adaptively([&] { return gate.best().size(); },
                    [&](std::size_t first, std::size_t count) {
                      return gate.attempt_edit([&](Row& line) { erase_run(line, first, count); });
                    });
}

}  // namespace

std::vector<Pass<Board>> board_passes() {
  return {{"crop", crop},
          {"clear_blocks", clear_blocks<Board>},
          {"drop_row_and_column", drop_row_and_column},
          {"apply_move", apply_move},
          {"replace_pair_by_sum", replace_pair_by_sum<Board>},
          {"halve_all_tiles", halve_all_tiles<Board>},
          {"close_rank_gaps", close_rank_gaps<Board>},
          {"lower_one_tile", lower_one_tile<Board>},
          {"try_symmetries", try_symmetries},
          {"swap_cells", swap_cells<Board>}};
}

std::vector<Pass<Row>> line_passes() {
  return {{"drop_cells", drop_cells},
          {"clear_blocks", clear_blocks<Row>},
          {"replace_pair_by_sum", replace_pair_by_sum<Row>},
          {"halve_all_tiles", halve_all_tiles<Row>},
          {"close_rank_gaps", close_rank_gaps<Row>},
          {"lower_one_tile", lower_one_tile<Row>},
          {"swap_cells", swap_cells<Row>}};
}

}  // namespace rulefuzz::generators
