// The files that this layer builds into the program, so that it needs nothing beside it.
#pragma once

#include <string_view>

namespace rulefuzz::inputs {

/// By the name that rulefuzz_embed() gave it in CMakeLists.txt.
std::string_view embedded(std::string_view name);

}  // namespace rulefuzz::inputs
