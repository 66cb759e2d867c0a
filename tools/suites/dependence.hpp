// Whether a case's answer depends on every part of it. One that does not lets a solution pass that never looks there.
#pragma once

#include "tools/referee/jury.hpp"

namespace rulefuzz::jobs {

/// A bit for each part whose loss changes the answer. The parts are the eighths of the case's lists, and their first
/// and last items; in a grid, of the rows and of the columns.
std::uint64_t parts_that_count(const Jury& jury, const Input& input, const std::string& answer);

}  // namespace rulefuzz::jobs
