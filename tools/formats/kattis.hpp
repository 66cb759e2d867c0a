// The legacy Kattis problem package, apart from its test data.
#pragma once

#include "tools/formats/manifest.hpp"

namespace rulefuzz::formats {

/// Beside a description, a validator that a package cannot carry is left behind.
bool is_left_behind(const ProgramFile& validator, const Specification& spec);
/// Throws InputError if the problem has a part that a package cannot carry.
void check_packageable(const Specification& spec);
FileSet kattis_files(const Specification& spec, const Manifest& manifest, const std::vector<Solution>& rejected);
/// The users' wrong programs in a package, so that rewriting it keeps them.
std::vector<Solution> rejected_solutions(const Specification& spec, const fs::path& package);

}  // namespace rulefuzz::formats
