// The numbers and words that a source spells out. Inputs that hold them often take a path of their own.
#pragma once

#include "generators/choices/tape.hpp"
#include "tools/support/files.hpp"

namespace rulefuzz {

struct Constants {
  std::vector<choices::Number> numbers;  // Sorted, with the values of such as 2 * 10**5 and 1e9 + 7.
  std::vector<std::string> words;
};

Constants constants_in(const std::vector<fs::path>& sources);

}  // namespace rulefuzz
