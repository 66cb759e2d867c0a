// A package comes from someone else, so its links must lead neither a read nor a write to the user's own files.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz::packages {

/// Throws InputError if the file, which lies in the package by its name, is really outside it.
void require_inside(const fs::path& folder, const fs::path& file);
/// The same for each of the settings files, which are read before anything else is known.
void require_settings_inside(const fs::path& folder);
/// The same for a program, which may also lie beside the package.
void require_program_inside(const fs::path& folder, const ProgramFile& program);
/// The same for each test and program.
void require_files_inside(const Specification& spec);

}  // namespace rulefuzz::packages
