// A class, or the solutions of a package, as tables in a terminal.
#pragma once

#include "tools/report/report.hpp"
#include "tools/report/style.hpp"

namespace rulefuzz::report {

/// The report must have a result.
std::string describe_class(const Report& report, const Style& style);

}  // namespace rulefuzz::report
