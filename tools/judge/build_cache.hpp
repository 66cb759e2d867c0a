// Folders kept by the hash of what made them, shared safely between runs.
#pragma once

#include <functional>

#include "tools/support/files.hpp"

namespace rulefuzz::judge {

/// No run removes the folder while this lasts.
struct CachedFolder {
  fs::path path;
  Descriptor lock;
};

class BuildCache {
 public:
  BuildCache(fs::path root, std::uintmax_t most_bytes);

  /// The folder for `key`. If there is none, or it is damaged, `fill` fills a new one, which appears whole or not at
  /// all.
  [[nodiscard]] CachedFolder get(const std::string& key, const std::function<void(const fs::path&)>& fill) const;
  [[nodiscard]] const fs::path& root() const { return root_; }

 private:
  [[nodiscard]] bool is_due_for_a_trim(const fs::path& added) const;
  void trim() const;

  fs::path root_;
  std::uintmax_t most_bytes_;
};

/// About 1 GiB in $XDG_CACHE_HOME/rulefuzz or ~/.cache/rulefuzz, or in a temporary folder if those cannot be written.
const BuildCache& build_cache();
/// The warden and the start-up code for each language, unpacked from the program.
const fs::path& kit_folder();

}  // namespace rulefuzz::judge
