#include "tools/games/dice/dice_play.hpp"

#include <fmt/core.h>

#include "reference/faults/faulty_dice.hpp"
#include "rulefuzz/reference/dice.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::size_t kMostFrames = 16;
const char* const kLegend = "[ ] marks the die. Its faces are unfolded round the top, with the bottom last.";

std::string command_name(int command) {
  constexpr std::array kNames{"east", "west", "north", "south"};
  return kNames.at(static_cast<std::size_t>(command - 1));
}

std::vector<int> faces_of(const Faces& die) { return {die.top, die.bottom, die.east, die.west, die.north, die.south}; }

Frame frame_of(const reference::DiceGame& game, Note label) {
  Frame frame{std::move(label), {}, {{game.row, game.column}}, faces_of(game.die)};
  for (const auto& row : game.map) frame.grid.emplace_back(row.begin(), row.end());
  return frame;
}

Frame frame_of(const faults::FaultyDiceGame& game, Frame right) {
  for (int r = 0; r < std::ssize(right.grid); ++r) {
    for (int c = 0; c < std::ssize(right.grid[r]); ++c) right.grid[r][c] = game.cell(r, c);
  }
  return {{"yours"}, std::move(right.grid), {{game.row, game.column}}, faces_of(game.die)};
}

void add_step(const reference::DiceGame& game, std::size_t index, int command, bool rolls, Play& play) {
  if (play.size() == kMostFrames) play.erase(play.begin());
  play.push_back(frame_of(game, {"{0}. {1}", {std::to_string(index + 1), command_name(command)}}));
  play.back().remark = rolls ? Note{"prints {0}", {std::to_string(game.die.top)}} : Note{"blocked"};
}

// The first thing in which the two games differ, as what it is, the right value and the wrong one.
std::optional<std::array<std::string, 3>> difference(const reference::DiceGame& right,
                                                     const faults::FaultyDiceGame& wrong) {
  if (right.row != wrong.row || right.column != wrong.column) {
    return {{"the position", fmt::format("({}, {})", right.row, right.column),
             fmt::format("({}, {})", wrong.row, wrong.column)}};
  }
  constexpr std::array kFaces{"the top face",  "the bottom face", "the east face",
                              "the west face", "the north face",  "the south face"};
  const std::vector<int> right_faces = faces_of(right.die);
  const std::vector<int> wrong_faces = faces_of(wrong.die);
  for (std::size_t face = 0; face < kFaces.size(); ++face) {
    if (right_faces[face] != wrong_faces[face])
      return {{kFaces[face], std::to_string(right_faces[face]), std::to_string(wrong_faces[face])}};
  }
  const int cell = right.map[right.row][right.column];
  if (cell == wrong.cell(right.row, right.column)) return std::nullopt;
  return {{"the cell under the die", std::to_string(cell), std::to_string(wrong.cell(right.row, right.column))}};
}

}  // namespace

Play dice_play(const DiceCase& input, const std::optional<std::string>& actual) {
  std::string_view unread = actual ? std::string_view(*actual) : "";
  reference::DiceGame game(input);
  Play play{frame_of(game, {"start"})};
  for (std::size_t i = 0; i < input.commands.size(); ++i) {
    const bool rolls = game.obey(input.commands[i]);
    add_step(game, i, input.commands[i], rolls, play);
    const std::string top = std::to_string(game.die.top);
    if (!rolls || !actual) continue;
    const std::string yours(take_word(unread).substr(0, 20));
    if (yours == top) continue;
    play.back().remark = Note{"prints {0}; yours prints {1}", {top, yours.empty() ? "nothing" : valid_utf8(yours)}};
    break;
  }
  play.back().legend = kLegend;
  return play;
}

std::optional<Parting> dice_parting(faults::DiceMistake mistake, const DiceCase& input) {
  reference::DiceGame right(input);
  faults::FaultyDiceGame wrong(mistake, input);
  Play play{frame_of(right, {"start"})};
  const auto parting = [&](Note note, std::optional<Note> remark) {
    play.back().yours.push_back(frame_of(wrong, play.back()));
    play.back().yours.back().remark = std::move(remark);
    play.back().legend = kLegend;
    return Parting{std::move(note), play};
  };
  if (const auto apart = difference(right, wrong))
    return parting({"at the start, {0} is {1}; yours is {2}", {apart->begin(), apart->end()}}, std::nullopt);
  for (std::size_t i = 0; i < input.commands.size(); ++i) {
    const bool rolls = right.obey(input.commands[i]);
    add_step(right, i, input.commands[i], rolls, play);
    const std::string printed = rolls ? std::to_string(right.die.top) : "nothing";
    const std::optional<int> shown = wrong.step();
    const std::string yours = shown ? std::to_string(*shown) : "nothing";
    auto apart = difference(right, wrong);
    if (!apart && printed != yours) apart = {{"the output", printed, yours}};
    if (!apart) continue;
    return parting({"after command {0} ({1}), {2} is {3}; yours is {4}",
                    {std::to_string(i + 1), command_name(input.commands[i]), (*apart)[0], (*apart)[1], (*apart)[2]}},
                   Note{"prints {0}", {yours}});
  }
  return std::nullopt;
}

}  // namespace rulefuzz
