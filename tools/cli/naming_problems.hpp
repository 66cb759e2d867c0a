// From what the command line says of a problem to the problem.
#pragma once

#include "tools/cli/arguments.hpp"
#include "tools/referee/jury.hpp"

namespace rulefuzz::cli {

/// A built-in name, a problem.toml or its folder, a package or its name, or a right solution; with what the flags add
/// or change.
Jury jury_for(const Arguments& arguments);

}  // namespace rulefuzz::cli
