// A claim about drawn cases, as the engine takes it.
#pragma once

#include "generators/library/odometer.hpp"
#include "rulefuzz/generators/claim.hpp"

namespace rulefuzz::detail {

/// The case of these choices, which the drawing's function must take.
Drawn drawn_from(const Numbers& numbers, const Drawing& drawing);

/// A failure that was found without a search, made smaller.
Drawn reduced(const Drawn& failing, const Claim& claim, const Drawing& drawing);

/// The case, how it fails, and a test to paste. Empty if it does not fail.
std::string account_of(const Drawn& failing, const Claim& claim);

std::string too_many(const std::string& things, const ProveOptions& options);

}  // namespace rulefuzz::detail
