#include "rulefuzz/generators/dice_recipe.hpp"

#include "rulefuzz/generators/dice_edits.hpp"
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

bool bumps(const DiceCase& input) { return without_blocked(input).commands.size() < input.commands.size(); }

void mutate(DiceCase& input, Rng& rng) {
  const std::size_t at = rng.below(input.commands.size());
  switch (rng.below(6)) {
    case 0: input.commands[at] = rng.between(1, 4); break;
    case 1: std::swap(input.commands[at], input.commands[rng.below(input.commands.size())]); break;
    case 2:
      input.row = rng.below(input.rows());
      input.column = rng.below(input.columns());
      break;
    case 3:
      for (auto& row : input.map) {
        for (int& cell : row) cell = rng.percent(20) ? 0 : rng.between(1, 9);
      }
      break;
    default: {
      auto& row = input.map[rng.below(input.rows())];
      const int digit = rng.percent(40) ? 0 : rng.between(1, 9);
      row[rng.below(input.columns())] = digit;
    }
  }
  input.map[input.row][input.column] = 0;
}

// The best case with a little taken away, and a little changed to make up for it.
DiceCase near(DiceCase input, Rng& rng) {
  const int cut = rng.below(4);
  if (cut == 0 && input.rows() > 1) {
    input = without_row(input, rng.below(input.rows()));
  } else if (cut == 1 && input.columns() > 1) {
    input = without_column(input, rng.below(input.columns()));
  } else {
    for (int drops = rng.between(1, 2); drops > 0 && input.commands.size() > 1; --drops) {
      erase_run(input.commands, rng.below(input.commands.size()));
    }
  }
  for (int changes = rng.between(1, 3); changes > 0 && !input.commands.empty(); --changes) mutate(input, rng);
  return input;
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

std::optional<DiceCase> smaller_walk(const DiceCase& best, int max_side, Rng& rng) {
  // Cells and commands together. A failure can mostly be padded, so sizes just below the best are the likeliest.
  const int best_size = best.rows() * best.columns() + static_cast<int>(best.commands.size());
  const int size =
      best_size > 40 && rng.percent(70) ? rng.between(4, 30) : best_size - rng.pick(std::array{1, 1, 1, 2, 2, 3});
  if (size < 2) return std::nullopt;
  if (rng.percent(15)) return near(best, rng);

  WalkMix mix;
  for (int draw = 0; draw == 0 || (mix.rows * mix.columns >= size && draw < 50); ++draw) {
    const bool alike = rng.percent(30);
    mix.rows = alike ? best.rows() + rng.between(-1, 1) : rng.pick(std::array{1, 1, 1, 2, 2, 3});
    mix.columns = alike ? best.columns() + rng.between(-1, 1) : rng.between(2, mix.rows == 1 ? 6 : 4);
    mix.rows = std::clamp(mix.rows, 1, max_side);
    mix.columns = std::clamp(mix.columns, 1, max_side);
    if (rng.percent(alike ? 15 : 50)) std::swap(mix.rows, mix.columns);
  }
  mix.commands = std::min(size - mix.rows * mix.columns, kMaxCommands);
  if (mix.commands < 1) return std::nullopt;
  mix.zero_percent = rng.pick(std::array{0, 0, 25, 50});
  mix.bump_percent = rng.percent(bumps(best) ? 85 : 5) ? rng.pick(std::array{15, 40}) : 0;
  mix.repeat_percent = rng.pick(std::array{0, 30});
  DiceCase walk = rich_walk(mix, rng);
  // Digits in reading order: walks that differ only in their labels are then tried once.
  if (rng.percent(80) && std::ranges::all_of(best.map, [](const auto& row) { return std::ranges::max(row) <= 4; })) {
    int label = 0;
    for (auto& row : walk.map) {
      for (int& cell : row) cell = cell == 0 ? 0 : 1 + label++ % 9;
    }
  }
  return walk;
}

int longest_journey(const DiceCase& input) { return exposure_of(input).longest_journey; }

}  // namespace rulefuzz::generators
