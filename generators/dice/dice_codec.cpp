#include "generators/dice/dice_codec.hpp"

#include "generators/language/described.hpp"
#include "rulefuzz/reference/judge_text.hpp"

namespace rulefuzz::generators {

std::string dice_description(int max_side) {
  const std::string sides = "1.." + std::to_string(std::min(max_side, kMaxSide));
  return "N = " + sides + ", M = " + sides +
         ", x = 0..N-1, y = 0..M-1, K = 1..1000\n"
         "map[N][M] = 0..9\nrequire map[x][y] == 0  # the start cell must hold 0\ncommands[K] = 1..4";
}

DiceCase dice_case_of(const choices::Input& input) {
  auto choice = input.tape().choices.begin();
  const auto next = [&] { return static_cast<int>((choice++)->value); };
  const int rows = next();
  const int columns = next();
  DiceCase walk{Map(rows, std::vector<int>(columns)), next(), next(), std::vector<int>(next())};
  for (auto& row : walk.map) std::ranges::generate(row, next);
  std::ranges::generate(walk.commands, next);
  return walk;
}

choices::Codec<DiceCase> dice_codec(int max_side) {
  const auto maker = std::make_shared<const language::Described>(dice_description(max_side));
  return {maker, dice_case_of,
          [maker](const DiceCase& walk) { return maker->read_or_empty(reference::dice_text(walk)); }};
}

}  // namespace rulefuzz::generators
