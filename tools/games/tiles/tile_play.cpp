#include "tools/games/tiles/tile_play.hpp"

#include <libintl.h>
#include <algorithm>

#include "reference/faults/faulty_search.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

using faults::TileMistake;

constexpr std::array kEasiestFirst{Direction::left, Direction::up, Direction::right, Direction::down};

// A shortest way to the best tile under the given rule.
std::vector<Direction> best_sequence(const faults::TileVariant& mistake, Board board, int moves) {
  const auto best_within = [&](const Board& from, int depth) {
    return mistake.mistake == TileMistake::none ? optimized::search(from, depth)
                                                : faults::faulty_search(mistake, from, depth).value_or(0);
  };
  const Tile best = best_within(board, moves);
  while (moves > 0 && best_within(board, moves - 1) == best) --moves;
  std::vector<Direction> sequence;
  while (moves-- > 0) {
    const auto keeps_best = [&](Direction direction) {
      return best_within(faults::faulty_move(mistake, board, direction), moves) == best;
    };
    const auto* const next = std::ranges::find_if(kEasiestFirst, keeps_best);
    if (next == kEasiestFirst.end()) break;
    sequence.push_back(*next);
    board = faults::faulty_move(mistake, board, *next);
  }
  return sequence;
}

std::vector<std::array<int, 2>> merged_cells(const Board& before, Direction direction, const Board& after) {
  const int side = static_cast<int>(before.size());
  Board flags(side, Row(side));
  for (int index = 0; index < side; ++index) {
    Row tiles = reference::read_line(before, direction, index);
    std::erase(tiles, 0);
    Row line = reference::read_line(after, direction, index);
    // A tile that is not the next old tile was made from the next two.
    std::size_t next = 0;
    for (Tile& cell : line) {
      const bool is_made = cell != 0 && cell != tiles[next];
      next += is_made ? 2 : 1;
      cell = is_made ? 1 : 0;
    }
    reference::write_line(flags, direction, index, line);
  }
  std::vector<std::array<int, 2>> cells;
  for (int cell = 0; cell < side * side; ++cell) {
    if (flags[cell / side][cell % side] != 0) cells.push_back({cell / side, cell % side});
  }
  return cells;
}

void add_move(Direction direction, Play& play) {
  const Board before = play.back().grid;
  const Board after = reference::move_board(before, direction);
  play.push_back(
      {{"{0}. {1}", {std::to_string(play.size()), name_of(direction)}}, after, merged_cells(before, direction, after)});
}

void set_beside_last(const Board& wrong, Play& play) {
  Frame& right = play.back();
  right.marks.clear();
  const int side = static_cast<int>(wrong.size());
  for (int cell = 0; cell < side * side; ++cell) {
    if (wrong[cell / side][cell % side] != right.grid[cell / side][cell % side])
      right.marks.push_back({cell / side, cell % side});
  }
  right.yours.push_back({{"yours"}, wrong, right.marks});
  right.legend = "* marks a merged tile, and in the last step the cells that differ.";
}

// As it lies on the board, left to right or top to bottom.
std::string line_as_seen(const Board& board, Direction direction, int index) {
  const bool vertical = direction == Direction::up || direction == Direction::down;
  return reference::line_text(reference::read_line(board, vertical ? Direction::up : Direction::left, index));
}

}  // namespace

std::string name_of(Direction direction) {
  constexpr std::array kNames{"up", "down", "left", "right"};
  return kNames.at(static_cast<std::size_t>(direction));
}

Play tile_play(const Board& board, int moves) {
  Play play{{{"start"}, board, {}}};
  for (const Direction direction : best_sequence(TileMistake::none, board, moves)) add_move(direction, play);
  const std::string best = std::to_string(reference::largest_tile(play.back().grid));
  play.back().remark =
      Note{play.size() == 1 ? "no move makes a tile larger than {0}" : "the largest tile is {0}", {best}};
  if (play.size() > 1) play.back().legend = "* marks a merged tile.";
  return play;
}

std::optional<Note> line_parting(const Board& board, Direction direction, const Board& right, const Board& wrong) {
  for (int index = 0; index < std::ssize(board); ++index) {
    const std::string gives = line_as_seen(right, direction, index);
    const std::string yours = line_as_seen(wrong, direction, index);
    if (gives != yours)
      return Note{"{0} moved {1} gives {2}; yours gives {3}",
                  {line_as_seen(board, direction, index), name_of(direction), gives, yours}};
  }
  return std::nullopt;
}

std::optional<Parting> tile_parting(const faults::TileVariant& variant, const Board& board, int moves) {
  const TileMistake mistake = variant.mistake;
  const Tile answer = optimized::search(board, moves);
  const Tile yours = faults::faulty_search(variant, board, moves).value_or(answer);
  const bool follows_fault = yours > answer && faults::is_in_the_move(mistake);
  const int depth = yours > answer && !follows_fault ? optimized::kMaxMoves : moves;
  const std::vector<Direction> sequence = best_sequence(follows_fault ? variant : TileMistake::none, board, moves);

  Play play{{{"start"}, board, {}}};
  std::vector<std::string> played;
  for (std::size_t i = 0; i < sequence.size(); ++i) {
    const Board now = play.back().grid;
    const Board wrong = faults::faulty_move(variant, now, sequence[i]);
    add_move(sequence[i], play);
    if (auto note = line_parting(now, sequence[i], play.back().grid, wrong)) {
      set_beside_last(wrong, play);
      if (played.empty()) return Parting{*note, play};
      note->format = "after {4}: " + note->format;
      note->arguments.push_back(joined(played, ", "));
      return Parting{*note, play};
    }
    if (faults::refuses_move(mistake, now, i > 0 ? std::optional(sequence[i - 1]) : std::nullopt, sequence[i]))
      return Parting{
          {"your search gives up the best play at move {0} ({1})", {std::to_string(i + 1), name_of(sequence[i])}}};
    played.push_back(name_of(sequence[i]));
  }
  // The fewest moves for the larger of the two answers.
  for (int needed = 1; needed <= depth && !follows_fault && (yours > answer || mistake == TileMistake::four_moves);
       ++needed) {
    if (optimized::search(board, needed) < std::max(answer, yours)) continue;
    const Note note{ngettext("{0} takes {1} move, and the problem allows {2}",
                             "{0} takes {1} moves, and the problem allows {2}", needed),
                    {std::to_string(std::max(answer, yours)), std::to_string(needed), std::to_string(moves)}};
    return Parting{note, tile_play(board, needed)};
  }
  return std::nullopt;
}

}  // namespace rulefuzz
