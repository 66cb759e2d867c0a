// Problem packages, as their judges keep them. They are read in place.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz::packages {

/// Where an exported Kattis package says what that format has no place for.
inline const std::string kOwnNotes = "generators/rulefuzz.yaml";

/// Nothing if the folder or zip is no package. Throws InputError for one that cannot be run.
std::optional<Specification> open(const fs::path& path);

/// The nearest package of that name in or below one of the folders.
std::optional<fs::path> find(const std::string& name, const std::vector<fs::path>& folders);

struct NewTest {
  std::string input;
  std::string answer;
  bool is_sure = true;  // Otherwise it is added only where an earlier addition of it was cut short.
};

/// Adds the tests that the package lacks to `folder`, laid out as the package's own. The folder may be the package.
/// Returns the files of the inputs.
std::vector<fs::path> add_tests(const Specification& package, const std::vector<NewTest>& tests,
                                const fs::path& folder);

}  // namespace rulefuzz::packages
