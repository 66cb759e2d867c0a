// Reports as files for other programs. Names and outputs stay text in each.
#pragma once

#include "tools/report/locale.hpp"
#include "tools/report/report.hpp"

namespace rulefuzz::report {

std::string to_csv(const Report& report);
std::string to_junit(const Report& report);
std::string to_html(const Report& report, const Locale& locale);

/// A page for one result alone, which names nobody else: a name for its file, with no ending, and its text.
std::pair<std::string, std::string> to_feedback(const Report& report, Result result, const Locale& locale);

/// Whether it is one of these, and nobody has changed it.
bool is_as_written(std::string_view document);

}  // namespace rulefuzz::report
