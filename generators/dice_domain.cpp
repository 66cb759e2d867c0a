// The domain of maps and command streams.
#include "rulefuzz/generators/dice_passes.hpp"
#include "rulefuzz/generators/dice_recipe.hpp"
#include "rulefuzz/generators/streams.hpp"
#include "rulefuzz/reference/judge_text.hpp"

namespace rulefuzz::generators {
namespace {

constexpr int kHeaderValues = 5;

Measure measure_dice(const DiceCase& input) {
  Measure measure;
  measure.dictionary.reserve(kHeaderValues + input.map.size() * kMaxSide + input.commands.size());
  for (const int value : {input.rows(), input.columns(), input.row, input.column}) measure.add_header(value);
  measure.add_header(std::ssize(input.commands));
  for (const auto& row : input.map) measure.add_cells(row);
  measure.add_cells(input.commands);
  return measure;
}

// Shows `visit` each (rows, columns, commands) with fewer than `values` values, until it returns false.
void visit_shapes(std::size_t values, int max_side, const std::function<bool(int, int, int)>& visit) {
  for (int size = 2; std::cmp_less(kHeaderValues + size, values); ++size) {
    for (int rows = 1; rows <= max_side; ++rows) {
      for (int columns = 1; columns <= max_side && rows * columns < size; ++columns) {
        if (!visit(rows, columns, size - rows * columns)) return;
      }
    }
  }
}

// Counts up like an odometer over the commands and the cells but the start. Returns false on coming round.
bool advance(DiceCase& input) {
  for (auto command = input.commands.rbegin(); command != input.commands.rend(); ++command) {
    *command = *command % kSouth + 1;
    if (*command != kEast) return true;
  }
  for (auto& row : input.map) {
    for (int& cell : row) {
      if (&cell == &input.map[input.row][input.column]) continue;
      cell = (cell + 1) % 10;
      if (cell != 0) return true;
    }
  }
  return false;
}

Enumerator<DiceCase> enumerate_dice(int max_side) {
  const auto count_below = [=](std::size_t values, std::uint64_t cap) {
    std::uint64_t total = 0;
    visit_shapes(values, max_side, [&](int rows, int columns, int commands) {
      std::uint64_t count = static_cast<std::uint64_t>(rows) * columns << (2 * commands);
      for (int cell = 1; cell < rows * columns; ++cell) count *= 10;
      total += count;
      return total <= cap;
    });
    return total;
  };
  const auto visit_below = [=](std::size_t values, const std::function<bool(DiceCase)>& visit) {
    visit_shapes(values, max_side, [&](int rows, int columns, int commands) {
      for (int start = 0; start < rows * columns; ++start) {
        DiceCase input{Map(rows, std::vector<int>(columns)), start / columns, start % columns,
                       std::vector<int>(commands, kEast)};
        do {
          if (!visit(input)) return false;
        } while (advance(input));
      }
      return true;
    });
  };
  return {count_below, visit_below};
}

// From a corner: out to each wall in turn with a bump against it, then a random walk that ends on the map.
DiceCase tour(int rows, int columns, int corner, int commands) {
  Rng rng(mix(rows * kMaxSide + columns, corner));
  DiceCase input = fill_walk({rows, columns, 1, 25}, rng);
  input.row = corner / 2 * (rows - 1);
  input.column = corner % 2 * (columns - 1);
  input.map[input.row][input.column] = 0;
  input.commands.clear();
  for (const int command : {kEast, kSouth, kWest, kNorth, kEast, kSouth}) {
    input.commands.insert(input.commands.end(), command <= kWest ? columns : rows, command);
  }
  while (std::ssize(input.commands) < commands - 4) input.commands.push_back(rng.between(1, 4));
  input.commands.insert(input.commands.end(), {kEast, kWest, kSouth, kNorth});
  return input;
}

// Two starters come first. The bounds are spread over the first 50 cases.
std::map<std::uint64_t, DiceCase> fixed_walks() {
  return {
      {0, {{{1, 2, 0}, {3, 0, 4}}, 0, 2, {kWest, kWest, kSouth, kEast, kEast, kEast, kNorth, kWest, kWest, kSouth}}},
      {1, {{{0}}, 0, 0, {kEast}}},
      {8, {{{0}, {9}}, 0, 0, {kSouth}}},
      {12, tour(1, kMaxSide, 0, 70)},
      {16, tour(kMaxSide, 1, 2, 70)},
      {20, tour(2, 3, 1, kMaxCommands)},
      {26, tour(kMaxSide, kMaxSide, 0, 200)},
      {30, tour(kMaxSide, kMaxSide, 1, 200)},
      {34, tour(kMaxSide, kMaxSide, 2, 200)},
      {38, tour(kMaxSide, kMaxSide, 3, kMaxCommands)},
      {42, {{{0}}, 0, 0, std::vector<int>(kMaxCommands, kNorth)}},
      {46,
       [] {
         Rng rng(0);
         return fill_walk({kMaxSide, kMaxSide, kMaxCommands, 10, 9, 0}, rng);
       }()},
  };
}

}  // namespace

Domain<DiceCase> dice_domain(int max_side) {
  Domain<DiceCase> domain;
  domain.generator = dice_stream(max_side);
  domain.measure = measure_dice;
  domain.is_legal = [max_side](const DiceCase& input) {
    return reference::is_legal_dice(input) && std::max(input.rows(), input.columns()) <= max_side;
  };
  domain.passes = dice_passes();
  domain.print = reference::dice_text;
  domain.fixed_cases = fixed_walks();
  std::erase_if(domain.fixed_cases, [&](const auto& fixed) { return !domain.is_legal(fixed.second); });
  domain.enumerator = enumerate_dice(max_side);
  domain.draw_smaller = [max_side](const DiceCase& best, std::uint64_t seed) {
    Rng rng(seed);
    return smaller_walk(best, max_side, rng);
  };
  domain.fresh_tries = [](const DiceCase& best) -> std::uint64_t {
    const std::size_t values = measure_dice(best).values;
    return values <= 13 ? 1000 : values <= 40 ? 3000 : 500;
  };
  return domain;
}

}  // namespace rulefuzz::generators
