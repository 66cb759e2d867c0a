// The large cases that a suite needs though no known fault asks for them.
#pragma once

#include "tools/suites/suites.hpp"

namespace rulefuzz::jobs {

struct LargeCase {
  Input input;
  std::string answer;
  std::string purpose;
};

/// At most `count`, the most needed first: the largest answer, the costliest design, one whose answer depends on every
/// part, and the classic ones. Each is as large as the bounds, the validator and the reference allow. `known` are
/// cases that the first must not fall short of.
std::vector<LargeCase> full_size_cases(const Jury& jury, std::size_t count, const std::vector<LargeCase>& known,
                                       const SuiteOptions& options);

}  // namespace rulefuzz::jobs
