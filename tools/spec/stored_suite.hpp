// Finds the tests in anyone's suite.
#pragma once

#include <optional>

#include "tools/support/files.hpp"

namespace rulefuzz {

struct TestFiles {
  std::string name;
  fs::path input;
  std::optional<fs::path> answer;
};

/// None if the folder and its subfolders hold no input.
std::vector<TestFiles> tests_below(const fs::path& folder);
/// The answer that lies beside an input.
std::optional<fs::path> answer_beside(const fs::path& input);

/// A folder with its subfolders, or a zip.
class StoredSuite {
 public:
  /// Throws InputError if it holds no input.
  explicit StoredSuite(const fs::path& path);
  /// Where the files lie, unpacked if need be.
  [[nodiscard]] const fs::path& folder() const { return unpacked_ ? unpacked_->path() : path_; }

  std::vector<TestFiles> tests;

 private:
  fs::path path_;
  std::optional<TempFolder> unpacked_;
};

}  // namespace rulefuzz
