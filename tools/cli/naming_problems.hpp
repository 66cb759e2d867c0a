// From what the command line says of a problem to the problem.
#pragma once

#include "tools/cli/arguments.hpp"
#include "tools/referee/jury.hpp"

namespace rulefuzz::cli {

/// A built-in name, a problem.toml or its folder, a package or its name, or a right solution; with what the flags add
/// or change.
Jury jury_for(const Arguments& arguments, const std::vector<ProgramFile>& submissions = {});

/// PATH; or PROBLEM, where that is a solution or a class with no right solution beside it. Empty for an audit.
std::vector<std::string> paths_under_test(const Arguments& arguments);

}  // namespace rulefuzz::cli
