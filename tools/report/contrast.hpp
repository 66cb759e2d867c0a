// Shows an expected and an actual output so that they never look the same when they differ.
#pragma once

#include "tools/report/report.hpp"

namespace rulefuzz::report {

/// The index of the first line of the output that is not as expected.
std::size_t first_wrong_line(const Counterexample& example);

struct Contrast {
  std::string expected;
  std::string actual;
};

/// The two outputs line for line, as valid text. White space is drawn where nothing else differs, a letter that only
/// looks like the other's is spelt out, and a line above `longest_line` bytes is cut round the first difference.
Contrast contrast_of(const Counterexample& example, std::size_t longest_line);

/// The same in `most_bytes` each at most, from just before the first difference if they are longer.
Contrast brief_contrast_of(const Counterexample& example, std::size_t most_bytes);

}  // namespace rulefuzz::report
