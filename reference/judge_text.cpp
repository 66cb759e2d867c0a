#include "rulefuzz/reference/judge_text.hpp"

#include <algorithm>

#include "rulefuzz/reference/search.hpp"

namespace rulefuzz::reference {
namespace {

template <class Number>
void append_line(std::string& text, const std::vector<Number>& numbers, char separator = ' ') {
  for (const Number number : numbers) {
    if (number >= 0 && number <= 9) {
      text += static_cast<char>('0' + number);
    } else {
      text += std::to_string(number);
    }
    text += separator;
  }
  if (!numbers.empty()) text.back() = '\n';
}

int read_int(TextReader& reader, std::string_view what, int low, int high) {
  return static_cast<int>(reader.integer(what, low, high));
}

bool all_within(const std::vector<int>& values, int low, int high) {
  return std::ranges::all_of(values, [&](int value) { return value >= low && value <= high; });
}

}  // namespace

bool is_tile(Tile value, Tile max_tile) {
  return value == 0 || (value >= 2 && value <= max_tile && (value & (value - 1)) == 0);
}

Board read_board(TextReader& reader) {
  const int n = read_int(reader, "N", 1, kMaxSide);
  reader.end_line();
  Board board(n, Row(n));
  for (Row& row : board) {
    for (Tile& tile : row) {
      tile = reader.integer("a cell", 0, kMaxInputTile);
      if (!is_tile(tile)) reader.reject("a cell must be 0 or a power of two in 2..1024, not " + std::to_string(tile));
    }
    reader.end_line();
  }
  if (largest_tile(board) == 0) reader.reject("the board must hold at least one tile");
  return board;
}

DiceCase read_dice(TextReader& reader) {
  DiceCase input;
  const int rows = read_int(reader, "N", 1, kMaxSide);
  const int columns = read_int(reader, "M", 1, kMaxSide);
  input.row = read_int(reader, "x (the start row)", 0, rows - 1);
  input.column = read_int(reader, "y (the start column)", 0, columns - 1);
  input.commands.resize(read_int(reader, "K", 1, kMaxCommands));
  reader.end_line();
  input.map.assign(rows, std::vector<int>(columns));
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      input.map[r][c] = read_int(reader, "a map cell", 0, 9);
      if (r == input.row && c == input.column && input.map[r][c] != 0) reader.reject("the start cell must hold 0");
    }
    reader.end_line();
  }
  for (int& command : input.commands) command = read_int(reader, "a command", kEast, kSouth);
  reader.end_line();
  return input;
}

bool is_legal_board(const Board& board, Tile max_tile) {
  const auto is_legal_row = [&](const Row& row) {
    return row.size() == board.size() && std::ranges::all_of(row, [&](Tile tile) { return is_tile(tile, max_tile); });
  };
  return board.size() <= kMaxSide && std::ranges::all_of(board, is_legal_row) && largest_tile(board) > 0;
}

bool is_legal_dice(const DiceCase& input) {
  const auto is_legal_row = [&](const auto& row) {
    return std::ssize(row) == input.columns() && all_within(row, 0, 9);
  };
  return input.rows() <= kMaxSide && input.columns() <= kMaxSide && std::ranges::all_of(input.map, is_legal_row) &&
         input.holds(input.row, input.column) && input.map[input.row][input.column] == 0 && !input.commands.empty() &&
         input.commands.size() <= kMaxCommands && all_within(input.commands, kEast, kSouth);
}

std::string line_text(const Row& line) {
  std::string text;
  append_line(text, line);
  if (!text.empty()) text.pop_back();
  return text;
}

std::string board_text(const Board& board) {
  std::string text = std::to_string(board.size()) + '\n';
  for (const Row& row : board) append_line(text, row);
  return text;
}

std::string dice_text(const DiceCase& input) {
  std::string text;
  append_line<int>(text,
                   {input.rows(), input.columns(), input.row, input.column, static_cast<int>(input.commands.size())});
  for (const auto& row : input.map) append_line(text, row);
  append_line(text, input.commands);
  return text;
}

std::string tile_text(Tile answer) { return std::to_string(answer) + '\n'; }

std::string tops_text(const std::vector<int>& tops) {
  std::string text;
  append_line(text, tops, '\n');
  return text;
}

}  // namespace rulefuzz::reference
