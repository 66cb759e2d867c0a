// Finds the submissions among files, folders and zips.
#pragma once

#include <list>

#include "rulefuzz/support/files.hpp"

namespace rulefuzz::jobs {

struct Submission {
  std::string name;      // The path as it was given or found.
  std::string identity;  // The same wherever rulefuzz is run from.
  fs::path file;
  std::string refusal = {};  // Why it cannot be judged, if that is known already.
};

class Submissions {
 public:
  /// Throws InputError for a path that does not exist, or if there is no submission at all.
  explicit Submissions(const std::vector<std::string>& paths);

  std::vector<Submission> found;
  std::uint64_t passed_over = 0;

 private:
  void add_folder(const Submission& folder, int zip_depth);
  void add_zip(const Submission& zip, int zip_depth);

  std::list<TempFolder> unpacked_;
  std::uintmax_t unpacked_bytes_ = 0;
};

/// The files below `folder`, but for those in folders of clutter or of our own output.
std::vector<fs::path> files_handed_in(const fs::path& folder);

}  // namespace rulefuzz::jobs
