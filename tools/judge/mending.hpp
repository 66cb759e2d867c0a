// Changes that are tried on a source only after it fails to compile as it is.
#pragma once

#include <string>
#include <vector>

#include "tools/judge/languages.hpp"

namespace rulefuzz::judge {

struct MendedSource {
  std::string source;
  std::vector<std::string> warnings;
};

/// Each builds on the one before. None moves a line.
std::vector<MendedSource> mended_sources(const std::string& source, Habits habits);

}  // namespace rulefuzz::judge
