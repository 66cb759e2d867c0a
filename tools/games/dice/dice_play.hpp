// Explains the die: its steps, and where a faulty walk parts from them.
#pragma once

#include "reference/faults/catalog.hpp"
#include "rulefuzz/reference/cases.hpp"
#include "tools/report/explanation.hpp"

namespace rulefuzz {

/// The last steps up to the first line that `actual` gets wrong, or up to the end.
Play dice_play(const DiceCase& input, const std::optional<std::string>& actual);
std::optional<Parting> dice_parting(faults::DiceMistake mistake, const DiceCase& input);

}  // namespace rulefuzz
