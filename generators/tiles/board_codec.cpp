#include "generators/tiles/board_codec.hpp"

#include "generators/language/described.hpp"
#include "rulefuzz/reference/judge_text.hpp"

namespace rulefuzz::generators {
namespace {

std::string sides_in(const BoardLimits& limits) {
  return "N = " + std::to_string(limits.min_side) + ".." + std::to_string(std::min(limits.max_side, kMaxSide)) + "\n";
}

std::string tiles_in(const BoardLimits& limits) {
  std::string set = "{0, 2";
  for (Tile tile = 2; tile <= limits.max_tile / 2;) set += ", " + std::to_string(tile *= 2);
  return set + "}";
}

// A tile's place in its set is its rank.
Row tiles_of(const choices::Input& input, std::size_t first, std::size_t count) {
  Row row(count);
  for (std::size_t i = 0; i < count; ++i) row[i] = (Tile{1} << input.tape().choices[1 + first + i].value) & ~Tile{1};
  return row;
}

}  // namespace

std::string board_description(const BoardLimits& limits) {
  return sides_in(limits) + "board[N][N] = " + tiles_in(limits) +
         "\nrequire max(board) > 0  # the board must hold at least one tile";
}

Board board_of(const choices::Input& input) {
  const auto side = static_cast<std::size_t>(input.tape().choices[0].value);
  Board board(side);
  for (std::size_t row = 0; row < side; ++row) board[row] = tiles_of(input, row * side, side);
  return board;
}

choices::Codec<Board> board_codec(const BoardLimits& limits) {
  const auto maker = std::make_shared<const language::Described>(board_description(limits));
  return {maker, board_of, [maker](const Board& board) { return maker->read_or_empty(reference::board_text(board)); }};
}

choices::Codec<Row> line_codec(const BoardLimits& limits) {
  const auto maker = std::make_shared<const language::Described>(sides_in(limits) + "line[N] = " + tiles_in(limits));
  return {maker, [](const choices::Input& input) { return tiles_of(input, 0, input.tape().choices.size() - 1); },
          [maker](const Row& line) {
            return maker->read_or_empty(std::to_string(line.size()) + " " + reference::line_text(line));
          }};
}

}  // namespace rulefuzz::generators
