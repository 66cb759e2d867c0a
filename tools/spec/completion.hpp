// What a problem's parts imply, where nothing states it: that it is a function, its limits, and how to compare.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz {

/// The statement that BaekjoonHub, LeetHub and the like save beside a solution, or in its folder.
std::optional<fs::path> statement_beside(const fs::path& solution);

/// `solutions` are the files under test. Where there is no reference, the first says what the function is.
Specification completed(Specification spec, const std::vector<fs::path>& solutions);

}  // namespace rulefuzz
