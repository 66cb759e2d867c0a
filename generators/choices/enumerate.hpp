// The enumerator: an odometer over any maker's choices.
#pragma once

#include "generators/choices/maker.hpp"
#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz::choices {

Enumerator<Input> enumerator_of(const std::shared_ptr<const Maker>& maker);

}  // namespace rulefuzz::choices
