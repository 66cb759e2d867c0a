// The one grammar of a map with its commands.
#pragma once

#include "generators/choices/codec.hpp"
#include "rulefuzz/reference/cases.hpp"

namespace rulefuzz::generators {

std::string dice_description(int max_side = kMaxSide);
DiceCase dice_case_of(const choices::Input& input);
choices::Codec<DiceCase> dice_codec(int max_side = kMaxSide);

}  // namespace rulefuzz::generators
