// A class's failures, by the mistake that is behind them.
#pragma once

#include "tools/report/report.hpp"

namespace rulefuzz::report {

struct Bug {
  std::string title;  // A fault's name, or a verdict's.
  std::string description;
  std::vector<std::size_t> members = {};    // Among the results.
  std::vector<std::string> names = {};      // Of their students.
  const Counterexample* example = nullptr;  // The smallest of theirs.
};

/// Commonest first, and only of the programs that count. Unnamed wrong answers are one bug if they have one `mistake`,
/// or else if they fail one input alike.
std::vector<Bug> bugs_of(const Report& report);

}  // namespace rulefuzz::report
