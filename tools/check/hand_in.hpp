// What someone handed in, as a tree in which each zip is a folder.
#pragma once

#include "tools/check/submissions.hpp"

namespace rulefuzz::jobs {

struct HandIn {
  enum class Kind {
    program,
    folder,
    paperwork,  // Goes with submissions, and is nobody's by itself: a README, a header, test data.
    unusable,   // Its refusal says why.
  };
  Kind kind;
  Submission entry;  // For a zip, the file is the folder that it was unpacked to.
  std::vector<HandIn> inner = {};

  [[nodiscard]] std::size_t count(Kind wanted) const;
};

/// Throws InputError if `given` is itself a zip that cannot be opened. `unpacked` keeps the files of zips.
HandIn read_hand_in(const Submission& given, std::list<TempFolder>& unpacked);

/// Its file is a new one, which `unpacked` keeps. Throws InputError.
Submission with_code_of_notebook(Submission notebook, std::list<TempFolder>& unpacked);

/// Version control, virtual environments, build folders and our own output.
bool is_nobodys_work(const fs::path& folder);

}  // namespace rulefuzz::jobs
