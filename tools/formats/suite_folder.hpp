// Replaces the files of an earlier suite, and no others: all at once or not at all.
#pragma once

#include "rulefuzz/formats/manifest.hpp"

namespace rulefuzz::formats {

/// The files that may be replaced. Throws InputError if the folder is in use and `force` is off, or if one was edited.
std::vector<std::string> replaceable_files(const fs::path& folder, bool force);

/// Moves `new_files` from `draft`, which is on the same file system, into `folder`, and removes `old_files`.
void swap_in(const fs::path& draft, const std::vector<std::string>& new_files, const fs::path& folder,
             const std::vector<std::string>& old_files);

}  // namespace rulefuzz::formats
