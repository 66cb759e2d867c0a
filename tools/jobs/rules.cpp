// The rules that run in process.
#include "rulefuzz/jobs/rules.hpp"

#include "rulefuzz/faults/faulty_dice.hpp"
#include "rulefuzz/faults/faulty_search.hpp"
#include "rulefuzz/optimized/dice.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/dice.hpp"
#include "rulefuzz/reference/search.hpp"
#include "rulefuzz/support/errors.hpp"

namespace rulefuzz::jobs {
namespace {

template <class Move>
MoveSubject each_direction(Move move) {
  return in_process<MoveCase, std::vector<Board>>([move](const MoveCase& input) {
    std::vector<Board> boards;
    boards.reserve(input.directions.size());
    for (const Direction direction : input.directions) boards.push_back(move(input.board, direction));
    return boards;
  });
}

std::function<SearchSubject(Depths)> each_depth(const std::function<Tile(const Board&, int)>& search) {
  return [search](const Depths& depths) {
    return in_process<Board, std::vector<Tile>>([search, depths](const Board& board) {
      std::vector<Tile> tiles;
      for (const int depth : depths(board)) tiles.push_back(search(board, depth));
      return tiles;
    });
  };
}

Subject<DiceCase, DiceResult> dice_by(std::function<DiceResult(const DiceCase&)> roll) {
  return in_process<DiceCase, DiceResult>(std::move(roll));
}

}  // namespace

Rules reference_rules() {
  return {each_direction(reference::move_board),
          each_depth([](const Board& board, int moves) { return reference::search(board, moves); }),
          dice_by(reference::roll_dice)};
}

Rules optimized_rules() {
  const auto move = [](const MoveCase& input) {
    std::array<Board, 4> all = optimized::move_every_way(input.board);
    std::vector<Board> boards;
    boards.reserve(input.directions.size());
    for (const Direction direction : input.directions)
      boards.push_back(std::move(all.at(static_cast<std::size_t>(direction))));
    return boards;
  };
  return {in_process<MoveCase, std::vector<Board>>(move), each_depth(optimized::search), dice_by(optimized::roll_dice)};
}

Rules faulty_rules(const std::string& fault) {
  Rules rules;
  for (const auto& known : faults::tile_faults()) {
    if (known.name != fault) continue;
    const faults::TileMistake mistake = known.mistake;
    if (is_in_the_move(mistake))
      rules.move = each_direction(
          [=](const Board& board, Direction direction) { return faulty_move(mistake, board, direction); });
    rules.search =
        each_depth([=](const Board& board, int moves) { return faulty_search(mistake, board, moves).value(); });
  }
  for (const auto& known : faults::dice_faults()) {
    if (known.name == fault)
      rules.dice = dice_by([mistake = known.mistake](const DiceCase& input) { return faulty_dice(mistake, input); });
  }
  // A rule has no output but its result, so the stray line is a number before the answer.
  if (fault == "prints_debug_output") {
    rules.dice = dice_by([](const DiceCase& input) {
      DiceResult result = reference::roll_dice(input);
      result.tops.insert(result.tops.begin(), input.rows());
      return result;
    });
  }
  if (!rules.search && !rules.dice)
    throw InputError("unknown fault '" + fault + "'; `rulefuzz faults 12100` and `rulefuzz faults 14499` list them");
  return rules;
}

}  // namespace rulefuzz::jobs
