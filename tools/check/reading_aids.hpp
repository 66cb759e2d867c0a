// What helps a person to read a counterexample: its grids, and the part of it that the first wrong line answers.
#pragma once

#include "tools/search/shrinking.hpp"

namespace rulefuzz::jobs {

/// Those of a described input, if they are small enough to look at.
std::vector<report::Grid> grids_of(const Input& input);

/// It can be told where leaving out the last items of a list only shortens the right output.
std::optional<Note> origin_of_line(const Jury& jury, const Input& input, const std::string& expected, std::size_t line);

}  // namespace rulefuzz::jobs
