// What one assertion keeps in a folder for the next time: its failures, and the cases that it learnt from.
#pragma once

#include <string>
#include <vector>

namespace rulefuzz::detail {

/// Each file is named after the assertion. It has a line with its version, a line for people, and then its record.
class Kept {
 public:
  /// With no folder, nothing is kept.
  Kept(std::string folder, const std::string& assertion);

  /// Throws std::runtime_error for a file of a later version.
  [[nodiscard]] std::vector<std::string> records() const;
  /// Returns a line that says where it is, or why it is not.
  [[nodiscard]] std::string keep(const std::string& record, const std::string& shown) const;

  /// The cases that the last search learnt from, a record to a line. Throws std::runtime_error for a later version.
  [[nodiscard]] std::vector<std::string> corpus() const;

  /// Returns why it could not be kept, or nothing.
  [[nodiscard]] std::string keep_corpus(const std::vector<std::string>& records) const;

 private:
  std::string folder_;
  std::string prefix_;
};

}  // namespace rulefuzz::detail
