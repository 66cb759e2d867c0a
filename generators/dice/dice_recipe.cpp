#include "generators/dice/dice_recipe.hpp"

#include "rulefuzz/reference/dice.hpp"

namespace rulefuzz::generators {
namespace {

struct Exposure {
  int longest_journey = 0;
  int revisits_shown = 0;  // Steps onto a cell trodden before whose bottom face is later printed.
  bool last_line_tells = false;

  [[nodiscard]] int score() const { return 2 * longest_journey + revisits_shown + (last_line_tells ? 100 : 0); }
};

// Follows the real game with a die whose faces hold histories: twice the journeys, plus 1 for a revisit.
Exposure exposure_of(const DiceCase& input) {
  reference::DiceGame game(input);
  std::array<int, std::size_t{kMaxSide} * kMaxSide> journeys{};  // One more than the count, once a cell is trodden.
  Faces history;
  Exposure exposure;
  for (const int command : input.commands) {
    exposure.last_line_tells = false;
    if (!game.obey(command)) continue;
    history = reference::rolled(history, command);
    int& cell = journeys[game.row * input.columns() + game.column];
    const bool stamped = game.map[game.row][game.column] != 0;
    const int journey = game.die.bottom == 0 ? 0 : stamped ? history.bottom / 2 : std::max(cell, 1);
    history.bottom = 2 * journey + (cell != 0 ? 1 : 0);
    cell = stamped ? journey + 2 : 1;
    exposure.longest_journey = std::max(exposure.longest_journey, history.top / 2);
    exposure.revisits_shown += history.top % 2;
    exposure.last_line_tells = history.top != 0;
  }
  return exposure;
}

int start_along(int length, Rng& rng) {
  const int place = rng.below(4);
  return place == 0 ? 0 : place == 1 ? length - 1 : rng.below(length);
}

int draw_command(const WalkMix& mix, Rng& rng) {
  const auto [east, west, north, south] = mix.weights;
  const int drawn = rng.below(east + west + north + south);
  return kEast + static_cast<int>(drawn >= east) + static_cast<int>(drawn >= east + west) +
         static_cast<int>(drawn >= east + west + north);
}

// Any side, with the two largest more often than their share.
int long_side(int max_side, Rng& rng) {
  return rng.percent(40) ? std::max(1, max_side - rng.below(4) / 3) : rng.between(1, max_side);
}

}  // namespace

WalkMix walk_mix(int percentile, int zero_share, int digits, int max_side, Rng& rng) {
  WalkMix mix;
  const int short_side = std::min(max_side, percentile < kSmallWalkPercent ? 4 : 7);
  mix.rows = percentile < 80 ? rng.between(1, short_side) : long_side(max_side, rng);
  mix.columns = percentile < 90 ? rng.between(std::min(2, max_side), short_side) : long_side(max_side, rng);
  if (rng.percent(50)) std::swap(mix.rows, mix.columns);
  const int longest = percentile < kSmallWalkPercent ? 10 + percentile * 50 / kSmallWalkPercent
                      : rng.percent(80)              ? 150
                                                     : kMaxCommands;
  mix.commands = longest == kMaxCommands && rng.percent(40) ? kMaxCommands : rng.between(1 + longest / 3, longest);
  mix.zero_percent = std::array<int, kZeroShares>{0, 10, 25, 50, 70, 90}.at(zero_share);
  mix.digits = rng.percent(60) ? 9 : digits;
  mix.bump_percent = rng.pick(std::array{0, 20, 20, 100});
  mix.repeat_percent = rng.pick(std::array{0, 0, 30, 60, 90});
  if (rng.percent(30)) {
    for (int& weight : mix.weights) weight = rng.below(4);
    ++mix.weights[rng.below(4)];
  }
  return mix;
}

DiceCase fill_walk(const WalkMix& mix, Rng& rng) {
  DiceCase input{
      Map(mix.rows, std::vector<int>(mix.columns)), start_along(mix.rows, rng), start_along(mix.columns, rng), {}};
  const int lowest = rng.between(1, 10 - mix.digits);
  for (auto& row : input.map) {
    for (int& cell : row) cell = rng.percent(mix.zero_percent) ? 0 : lowest + rng.below(mix.digits);
  }
  input.map[input.row][input.column] = 0;

  input.commands.resize(mix.commands);
  int row = input.row;
  int column = input.column;
  int command = draw_command(mix, rng);
  const auto stays_on_map = [&] {
    return input.holds(row + reference::row_step(command), column + reference::column_step(command));
  };
  for (int& slot : input.commands) {
    if (!rng.percent(mix.repeat_percent)) command = draw_command(mix, rng);
    if (!stays_on_map() && !rng.percent(mix.bump_percent)) {
      for (int redraw = 0; redraw < 16 && !stays_on_map(); ++redraw) command = rng.between(1, 4);
    }
    slot = command;
    if (!stays_on_map()) continue;
    row += reference::row_step(command);
    column += reference::column_step(command);
  }
  return input;
}

DiceCase rich_walk(const WalkMix& mix, Rng& rng) {
  // Long walks are rich by themselves.
  const int draws = mix.commands > 60 ? 1 : mix.commands > 20 ? 2 : rng.pick(std::array{2, 6, 12});
  DiceCase best = fill_walk(mix, rng);
  int best_score = draws > 1 ? exposure_of(best).score() : 0;
  for (int draw = 1; draw < draws; ++draw) {
    DiceCase other = fill_walk(mix, rng);
    const int score = exposure_of(other).score();
    if (score <= best_score) continue;
    best = std::move(other);
    best_score = score;
  }
  return best;
}

std::vector<Place> path_of(const DiceCase& input) {
  std::vector<Place> path{{input.row, input.column}};
  for (const int command : input.commands) {
    const Place next{path.back().row + reference::row_step(command),
                     path.back().column + reference::column_step(command)};
    path.push_back(input.holds(next.row, next.column) ? next : path.back());
  }
  return path;
}

DiceCase without_blocked(DiceCase input) {
  const std::vector<Place> path = path_of(input);
  std::vector<int> obeyed;
  for (std::size_t i = 0; i < input.commands.size(); ++i) {
    if (path[i] != path[i + 1]) obeyed.push_back(input.commands[i]);
  }
  input.commands = obeyed;
  return input;
}

int longest_journey(const DiceCase& input) { return exposure_of(input).longest_journey; }

}  // namespace rulefuzz::generators
