// The generator and domain of maps and command streams.
#include "generators/choices/shrinking_gen.hpp"
#include "generators/choices/typed.hpp"
#include "generators/dice/dice_codec.hpp"
#include "generators/dice/dice_recipe.hpp"
#include "generators/recipe.hpp"
#include "generators/strategies/typed_strategies.hpp"
#include "rulefuzz/engine/rapidcheck.hpp"
#include "rulefuzz/generators/arbitrary.hpp"
#include "rulefuzz/reference/judge_text.hpp"

namespace rulefuzz::generators {
namespace {

rc::Gen<DiceCase> screened_walks(int max_side) {
  const auto up_to = [=](int percentile) {
    return from_recipe({percentile, kZeroShares, 9}, [=](const auto& drawn, Rng rng) {
      return rich_walk(walk_mix(drawn[0], drawn[1], 1 + drawn[2], max_side, rng), rng);
    });
  };
  return small_at_first<DiceCase>(up_to(kSmallWalkPercent), up_to(100));
}

Measure measure_dice(const DiceCase& input) {
  Measure measure;
  for (const int value : {input.rows(), input.columns(), input.row, input.column}) measure.add_header(value);
  measure.add_header(std::ssize(input.commands));
  for (const auto& row : input.map) measure.add_cells(row);
  measure.add_cells(input.commands);
  return measure;
}

// From a corner: out to each wall in turn with a bump against it, then a random walk that ends on the map.
DiceCase tour(int rows, int columns, int corner, int commands) {
  Rng rng(mix(rows * kMaxSide + columns, corner));
  DiceCase input = fill_walk({.rows = rows, .columns = columns, .zero_percent = 25}, rng);
  input.row = corner / 2 * (rows - 1);
  input.column = corner % 2 * (columns - 1);
  input.map[input.row][input.column] = 0;
  input.commands.clear();
  for (const int command : {kEast, kSouth, kWest, kNorth, kEast, kSouth})
    input.commands.insert(input.commands.end(), command <= kWest ? columns : rows, command);
  while (std::ssize(input.commands) < commands - 4) input.commands.push_back(rng.between(1, 4));
  input.commands.insert(input.commands.end(), {kEast, kWest, kSouth, kNorth});
  return input;
}

// A rich starter, and tours: a random walk seldom reaches a far wall, or starts in each corner.
std::map<std::uint64_t, DiceCase> fixed_walks() {
  return {
      {0, {{{1, 2, 0}, {3, 0, 4}}, 0, 2, {kWest, kWest, kSouth, kEast, kEast, kEast, kNorth, kWest, kWest, kSouth}}},
      {12, tour(2, kMaxSide, 0, 70)},
      {16, tour(kMaxSide, 2, 2, 70)},
      {20, tour(2, 3, 1, kMaxCommands)},
      {38, tour(kMaxSide, kMaxSide, 3, kMaxCommands)}};
}

}  // namespace

rc::Gen<DiceCase> dice_cases(int max_side) {
  return choices::shrinking(screened_walks(max_side), choices::typed_domain(dice_codec(max_side)));
}

Domain<DiceCase> dice_domain(int max_side) {
  Domain<DiceCase> domain = choices::typed_domain(dice_codec(max_side));
  domain.generator = from_rapidcheck(screened_walks(max_side), Sizes::grow);
  // The campaign asks these of every case, so they do not go through the description.
  domain.measure = measure_dice;
  domain.is_legal = [max_side](const DiceCase& input) {
    return reference::is_legal_dice(input) && std::max(input.rows(), input.columns()) <= max_side;
  };
  domain.print = reference::dice_text;
  domain.fixed_cases.merge(fixed_walks());
  std::erase_if(domain.fixed_cases, [&](const auto& fixed) { return !domain.is_legal(fixed.second); });
  strategies::add_strategies(domain, dice_codec(max_side), {.mutation = 3});
  return domain;
}

}  // namespace rulefuzz::generators
