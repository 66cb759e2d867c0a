// Replaces the files of an earlier suite, and no others: all at once or not at all.
#pragma once

#include <optional>

#include "tools/support/files.hpp"

namespace rulefuzz::formats {

/// The files that may be replaced. Throws InputError if the folder is in use and `force` is off, or if one was edited.
/// First it clears, or completes, what a killed run left.
std::vector<std::string> replaceable_files(const fs::path& folder, bool force);

/// A new suite, written beside the folder or within it until it is whole.
class SuiteDraft {
 public:
  explicit SuiteDraft(const fs::path& folder);
  [[nodiscard]] fs::path path() const { return holder_->path() / "suite"; }

  /// Puts the draft's files into the folder, in place of `old_files`.
  void swap_in(const std::vector<std::string>& old_files) const;

 private:
  fs::path folder_;
  std::optional<TempFolder> holder_;
};

}  // namespace rulefuzz::formats
