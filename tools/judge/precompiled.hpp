// A precompiled bits/stdc++.h, which takes most of the time out of compiling a contest program.
#pragma once

#include "tools/judge/build.hpp"

namespace rulefuzz::judge {

/// A folder for -I that holds it for the recipe's flags. The compiler takes it only where that changes nothing.
/// Making it costs as much as three builds, so there is none until these flags have been used that often.
std::optional<CachedFolder> precompiled_header(const Recipe& recipe, Confinement confinement);

}  // namespace rulefuzz::judge
