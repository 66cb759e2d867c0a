#include "rulefuzz/reference/dice.hpp"

namespace rulefuzz::reference {

Faces rolled(const Faces& die, int command) {
  const auto [top, bottom, east, west, north, south] = die;
  switch (command) {
    case kEast: return {.top = west, .bottom = east, .east = top, .west = bottom, .north = north, .south = south};
    case kWest: return {.top = east, .bottom = west, .east = bottom, .west = top, .north = north, .south = south};
    case kNorth: return {.top = south, .bottom = north, .east = east, .west = west, .north = top, .south = bottom};
    default: return {.top = north, .bottom = south, .east = east, .west = west, .north = bottom, .south = top};
  }
}

bool DiceGame::obey(int command) {
  const int next_row = row + row_step(command);
  const int next_column = column + column_step(command);
  if (next_row < 0 || next_row >= std::ssize(map)) return false;
  if (next_column < 0 || next_column >= std::ssize(map[0])) return false;

  row = next_row;
  column = next_column;
  die = rolled(die, command);
  int& cell = map[row][column];
  if (cell == 0) {
    cell = die.bottom;
  } else {
    die.bottom = cell;
    cell = 0;
  }
  return true;
}

DiceResult roll_dice(const DiceCase& input) {
  DiceGame game(input);
  std::vector<int> tops;
  for (const int command : input.commands) {
    if (game.obey(command)) tops.push_back(game.die.top);
  }
  return {tops, game.map, game.die};
}

}  // namespace rulefuzz::reference
