// The samples that a user has: a folder or zip of tests, one input, or the editor's .prob file.
#pragma once

#include <optional>

#include "tools/spec/specification.hpp"
#include "tools/support/files.hpp"

namespace rulefuzz {

struct SampleText {
  std::string name;
  std::string input;
  std::optional<std::string> answer;
};

/// None for an empty path. Throws InputError.
std::vector<SampleText> read_samples(const fs::path& path);

/// The problem's samples, and the shortest of its package's tests.
std::vector<SampleText> read_samples(const Specification& spec);

/// Whether a line begins with a space, or holds two in a row before its end.
bool draws_with_spaces(std::string_view text);
/// The one that is stated; or else by lines where a sample's answer draws with spaces.
Compare comparison_of(const Specification& spec);

}  // namespace rulefuzz
