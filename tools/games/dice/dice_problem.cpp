// 14499.
#include <bit>

#include "generators/dice/dice_codec.hpp"
#include "generators/dice/dice_recipe.hpp"
#include "optimized/bulk_text.hpp"
#include "reference/faults/faulty_dice.hpp"
#include "rulefuzz/optimized/dice.hpp"
#include "rulefuzz/reference/dice.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "tools/games/catalog.hpp"
#include "tools/games/common_parts.hpp"
#include "tools/games/dice/dice_play.hpp"
#include "tools/games/dice/fuzz_dice.hpp"
#include "tools/games/embedded.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::catalog {
namespace {

using generators::dice_case_of;

const char* const kDiceStatement =
    R"(A die stands on a map of N rows and M columns. Each cell holds a digit, and all six faces of the die start as 0. Each command rolls the die one cell: 1 to the east, 2 to the west, 3 to the north and 4 to the south. A command that would take the die off the map does nothing.

After a roll, if the cell under the die holds 0, it takes a copy of the bottom face. Otherwise its digit goes onto the bottom face, and the cell becomes 0.

# Input

The first line holds N and M (1 to 20), the starting row x and column y (counted from 0, from the north and from the west), and the number of commands K (1 to 1000). The next N lines hold M digits each; the starting cell holds 0. The last line holds the K commands.

# Output

After each roll, print the top face on a line of its own. A command that does nothing prints nothing.
)";

Trait trait(std::string name, std::function<bool(const DiceCase&)> holds) {
  return {std::move(name), [holds = std::move(holds)](const Input& input) { return holds(dice_case_of(input)); }};
}

bool bumps(const DiceCase& input) { return generators::without_blocked(input).commands.size() < input.commands.size(); }

std::vector<Trait> dice_bounds() {
  std::vector<Trait> bounds{
      trait("N = 1", [](const DiceCase& input) { return input.rows() == 1; }),
      trait("N = 20", [](const DiceCase& input) { return input.rows() == kMaxSide; }),
      trait("M = 1", [](const DiceCase& input) { return input.columns() == 1; }),
      trait("M = 20", [](const DiceCase& input) { return input.columns() == kMaxSide; }),
      trait("K = 1", [](const DiceCase& input) { return input.commands.size() == 1; }),
      trait("K = 1000", [](const DiceCase& input) { return input.commands.size() == kMaxCommands; }),
      trait("an empty output", [](const DiceCase& input) { return optimized::roll_dice(input).tops.empty(); }),
      trait("a 9 in the output",
            [](const DiceCase& input) { return std::ranges::count(optimized::roll_dice(input).tops, 9) > 0; })};
  constexpr std::array kCorners{"north-west", "north-east", "south-west", "south-east"};
  for (int corner = 0; corner < 4; ++corner) {
    bounds.push_back(
        trait(std::string("a start in the ") + kCorners[corner] + " corner", [corner](const DiceCase& input) {
          return input.rows() > 1 && input.columns() > 1 && input.row == corner / 2 * (input.rows() - 1) &&
                 input.column == corner % 2 * (input.columns() - 1);
        }));
  }
  return bounds;
}

std::vector<Trait> dice_traits() {
  std::vector<Trait> traits{
      trait("N ≠ M", [](const DiceCase& input) { return input.rows() != input.columns(); }),
      trait("x ≠ y", [](const DiceCase& input) { return input.row != input.column; }),
      trait("N > M", [](const DiceCase& input) { return input.rows() > input.columns(); }),
      trait("N < M", [](const DiceCase& input) { return input.rows() < input.columns(); }),
      trait("N or M is 20", [](const DiceCase& input) { return std::max(input.rows(), input.columns()) == kMaxSide; }),
      trait("K > 100", [](const DiceCase& input) { return input.commands.size() > 100; }),
      trait("a command is blocked", bumps)};
  constexpr std::array kRolls{"the die rolls east", "the die rolls west", "the die rolls north", "the die rolls south"};
  for (int command = kEast; command <= kSouth; ++command) {
    traits.push_back(trait(kRolls[command - 1], [command](const DiceCase& input) {
      return std::ranges::count(generators::without_blocked(input).commands, command) > 0;
    }));
  }
  return traits;
}

// Walls bumped, long journeys, the shape, and the classes of size.
std::uint64_t features_of(const DiceCase& input) {
  std::uint64_t bits = (std::uint64_t{1} << std::min(generators::longest_journey(input), 4)) - 1;
  const std::vector<generators::Place> path = generators::path_of(input);
  for (std::size_t i = 0; i < input.commands.size(); ++i) {
    if (path[i] == path[i + 1]) bits |= std::uint64_t{1} << (4 + input.commands[i]);
    if (path[i + 1].row == kMaxSide - 1) bits |= 1 << 9;
    if (path[i + 1].column == kMaxSide - 1) bits |= 1 << 10;
  }
  bits |= std::uint64_t{1} << (input.rows() < input.columns() ? 11 : input.rows() > input.columns() ? 12 : 13);
  bits |= std::uint64_t{1} << (14 + std::bit_width(input.commands.size()) / 2);
  if (path.back() != path[path.size() - 2] && input.commands.size() == kMaxCommands) bits |= 1 << 21;
  return bits | std::uint64_t{1} << (22 + std::max(input.rows(), input.columns()) / 5);
}

DiceCase random_walk(const RandomShape& shape, Rng& rng) {
  const int zero_share = rng.below(generators::kZeroShares);
  generators::WalkMix mix;
  using enum RandomShape::Values;
  if (shape.values == swarm) mix = generators::walk_mix(0, zero_share, rng.between(1, 9), kMaxSide, rng);
  if (shape.values != swarm) mix.zero_percent = shape.values == sparse ? 80 : 10;
  if (shape.values == few) mix.digits = 2;
  const int longest = shape.max_size == 0 ? kMaxSide : shape.max_size;
  mix.rows = rng.between(shape.min_size, longest);
  mix.columns = rng.between(shape.min_size, longest);
  mix.commands = rng.between(1, kMaxCommands * longest / kMaxSide);
  return generators::fill_walk(mix, rng);
}

std::uint64_t walk_cost(const Input& input) {
  const DiceCase walk = dice_case_of(input);
  return walk.map.size() * walk.map[0].size() + walk.commands.size() +
         4 * generators::without_blocked(walk).commands.size();
}

template <class Roll>
Solver solver_by(Roll roll) {
  return [roll](const Input& input) { return reference::tops_text(roll(dice_case_of(input)).tops); };
}

Directed directed_walks() {
  const choices::Codec<DiceCase> codec = generators::dice_codec();
  Directed directed = directed_by(generators::dice_domain(), codec);
  directed.random = [codec](const RandomShape& shape, Rng& rng) { return codec.encode(random_walk(shape, rng)); };
  return directed;
}

std::vector<Fault> walk_faults() {
  std::vector<Fault> all;
  for (const auto& known : faults::dice_faults()) {
    const faults::DiceMistake mistake = known.mistake;
    all.push_back({std::string(known.name), std::string(known.family), std::string(known.description),
                   conductor_of(solver_by([=](const DiceCase& walk) { return faults::faulty_dice(mistake, walk); })),
                   [=](const Input& input) { return dice_parting(mistake, dice_case_of(input)); }});
  }
  all.push_back(debug_output_fault(solver_by(optimized::roll_dice)));
  return all;
}

BuiltIn dice_problem() {
  static constexpr optimized::Layout kLayout{
      5, [](const std::size_t* header) { return std::min<std::size_t>(header[0] * header[1] + header[4], 1400); }};
  Game game{
      .solvers = {.fast = solver_by(optimized::roll_dice),
                  .plain = solver_by(reference::roll_dice),
                  .plain_cost = [](const Input&) { return 0; }},
      .directed = directed_walks,
      .faults = walk_faults,
      .bounds = dice_bounds(),
      .traits = dice_traits(),
      .features = [](const Input& input) { return features_of(dice_case_of(input)); },
      .cost = walk_cost,
      .play = [](const Input& input,
                 const std::optional<std::string>& actual) { return dice_play(dice_case_of(input), actual); },
      .pool = 3000,
      .largest_size = kMaxSide,
      .bulk = {[](std::string_view text, std::size_t most) { return optimized::whole_inputs(text, kLayout, most); },
               nullptr, 2048}};

  Specification spec{.name = "14499",
                     .title = "Rolling a die",
                     .statement = kDiceStatement,
                     .limits = {2, 512},
                     .house = {.offers_pypy = true},
                     .input = generators::dice_description(),
                     .compare = Compare::tokens};
  add_solutions(std::string(embedded("examples/14499/right.cpp")),
                {{"start_swapped", "&row, &column", "&column, &row"},
                 {"cell_not_cleared", "cell = 0;", ""},
                 {"stops_when_blocked", "continue;", "break;"}},
                spec);
  return {std::move(spec), std::move(game)};
}

}  // namespace

std::vector<Entry> dice_entries() { return {{{"14499", "dice"}, dice_problem, {dice_rule}}}; }

}  // namespace rulefuzz::catalog
