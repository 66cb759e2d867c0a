#include "optimized/die.hpp"
#include "rulefuzz/generators/commands.hpp"
#include "rulefuzz/reference/dice.hpp"
#include "tools/games/proofs.hpp"

namespace rulefuzz::catalog {
namespace {

struct FastDie : optimized::Die {
  explicit FastDie(const DiceCase& start) : Die(optimized::die_at(start)) {}
};

}  // namespace

detail::Settled prove_the_die(int most_rows, int most_columns, int highest_digit) {
  using reference::DiceGame;
  Commands<DiceGame, FastDie> commands([=](Draw& draw) {
    const auto columns = draw.integer<std::size_t>(1, most_columns);
    const auto row = [&] { return draw.list(columns, columns, [&] { return draw.integer(0, highest_digit); }); };
    DiceCase start{draw.list(1, most_rows, row)};
    start.row = draw.integer(0, start.rows() - 1);
    start.column = draw.integer(0, start.columns() - 1);
    Draw::require(start.map[start.row][start.column] == 0);
    return start;
  });
  commands.add(
      "roll", [](Draw& draw) { return draw.integer<int>(kEast, kSouth); },
      [](DiceGame& game, int command) {
        std::vector<int> tops = game.obey(command) ? std::vector{game.die.top} : std::vector<int>{};
        return DiceResult{std::move(tops), game.map, game.die};
      },
      [](FastDie& die, int command) {
        std::vector<int> tops = optimized::roll(die, {command});
        return DiceResult{std::move(tops), die.map, optimized::faces_of(die)};
      });
  // The two have agreed on the map and the faces, so the model's are left out.
  commands.state([](const DiceGame& game) { return std::pair(game.row, game.column); },
                 [](const optimized::Die& die) { return die; });
  detail::Machine machine = commands.machine();
  machine.copy = detail::copy_of<DiceGame, FastDie>;
  return detail::prove(std::move(machine), {});
}

}  // namespace rulefuzz::catalog
