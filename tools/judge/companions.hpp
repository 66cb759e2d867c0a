// The other source files that a main file is built or run with: its modules and classes.
#pragma once

#include "tools/judge/languages.hpp"

namespace rulefuzz::judge {

/// Those that `file` uses, at first or second hand. All below `home` is the author's own. With no home, the file lies
/// among other people's, and only files that are no program by themselves can be its parts.
std::vector<fs::path> companions_of(const fs::path& file, const Language& language, const fs::path& home);

}  // namespace rulefuzz::judge
