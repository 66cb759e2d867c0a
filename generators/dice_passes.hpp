// Reduction passes for maps and command streams.
#pragma once

#include "rulefuzz/generators/domains.hpp"

namespace rulefuzz::generators {

std::vector<Pass<DiceCase>> dice_passes();

}  // namespace rulefuzz::generators
