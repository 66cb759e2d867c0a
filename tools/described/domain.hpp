// The domain that a description gives.
#pragma once

#include <memory>

#include "rulefuzz/described/description.hpp"
#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz::described {

/// Its generator throws DescriptionError where the description allows no input.
Domain<Block> domain_for(const std::shared_ptr<const Description>& description);

Enumerator<Block> enumerator_for(const std::shared_ptr<const Description>& description);

}  // namespace rulefuzz::described
