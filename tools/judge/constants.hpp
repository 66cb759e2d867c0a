// The values that a package puts in place of {{name}} in its own programs.
#pragma once

#include "tools/support/files.hpp"

namespace rulefuzz::judge {

struct Constants {
  using Values = std::map<std::string, std::string>;

  fs::path folder = {};  // Only the programs below it are filled in.
  Values values = {};

  /// `text` is that of `program`, or of one of its parts.
  [[nodiscard]] std::string in(const fs::path& program, std::string text) const;
};

/// A name with no value stays as it is. Throws InputError if the text grows by more than 4 MiB.
std::string filled_in(std::string text, const Constants::Values& values);

}  // namespace rulefuzz::judge
