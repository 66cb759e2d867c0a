// Java, Kotlin and Go open files past the C library, so a test file that was left in has to be met in the source.
#pragma once

#include "tools/judge/recipes.hpp"

namespace rulefuzz::judge {

/// Where the options forgive it, the calls that open a local test file open standard input or output instead.
Recipe with_local_files_redirected(const Sources& sources, const Language& language, const BuildOptions& options);

}  // namespace rulefuzz::judge
