// Reduction passes derived from a description.
#pragma once

#include <memory>

#include "rulefuzz/described/description.hpp"
#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz::described {

std::vector<Pass<Block>> passes_for(const std::shared_ptr<const Description>& description);

}  // namespace rulefuzz::described
