// A large case from a small one, as juries make them: many copies of one gadget, side by side.
#pragma once

#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

/// About so many values. Each copy has its numbers moved past those of the last, and words of its own, so the copies
/// neither repeat nor overlap. Empty if the case has no list, or if its maker refuses.
Input tiled(const Input& gadget, Number values, Rng& rng);

}  // namespace rulefuzz::choices
