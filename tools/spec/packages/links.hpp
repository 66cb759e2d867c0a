// A package comes from someone else, so its links must lead neither a read nor a write to the user's own files.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz::packages {

/// Throws InputError if the file, which lies in the package by its name, is really outside it.
void require_inside(const fs::path& folder, const fs::path& file);
/// The same for each of the settings files, which are read before anything else is known.
void require_settings_inside(const fs::path& folder);
/// The same for each test and program. Problems of one contest may share programs, so those may lie beside the package.
void require_files_inside(const Specification& spec);

/// Writes files that are not there yet, in this order. Throws InputError, before it writes any, if one is in the way.
void add_files(const fs::path& folder, const std::vector<std::pair<fs::path, std::string>>& files);

}  // namespace rulefuzz::packages
