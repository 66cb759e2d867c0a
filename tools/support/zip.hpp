// Zip archives, through minizip.
#pragma once

#include "tools/support/files.hpp"

namespace rulefuzz {

inline constexpr std::size_t kMaxUnpackedBytes = 1024 * kMiB;
inline constexpr std::size_t kMaxZipEntries = 100000;

/// Unpacks into an empty folder. Throws InputError for a name that leads outside it, or for too much content.
void unzip(const fs::path& archive, const fs::path& folder);

/// The same, but an entry that cannot be unpacked stops no other. Returns why each failed, by its path in `folder`.
std::map<fs::path, std::string> unzip_what_can_be(const fs::path& archive, const fs::path& folder);
/// Packs the files below `folder`. The same files give the same bytes.
void zip_folder(const fs::path& folder, const fs::path& archive);

}  // namespace rulefuzz
