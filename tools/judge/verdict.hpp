// From the record of a run to its outcome.
#pragma once

#include "tools/judge/cell.hpp"

namespace rulefuzz::judge {

/// The run must have started, and not have been lost.
Outcome<std::string> outcome_of(RunRecord record, const Limits& limits);

/// Removes the start-up code's notes from standard error, and returns them.
std::vector<std::string> take_notes(std::string& errors);

}  // namespace rulefuzz::judge
