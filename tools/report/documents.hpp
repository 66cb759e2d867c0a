// Reports as files for other programs. Names and outputs stay text in each.
#pragma once

#include "tools/report/locale.hpp"
#include "tools/report/report.hpp"
#include "tools/report/students.hpp"

namespace rulefuzz::report {

std::string to_csv(const Report& report);
std::string to_junit(const Report& report);
std::string to_html(const Report& report, const Locale& locale);

/// A page for one student, which names nobody else and needs no scripts.
std::string to_feedback(const Report& report, const Student& student, const Locale& locale);
/// A row for each student, for a gradebook.
std::string to_grades(const Report& report);

/// Whether it is one of these, and nobody has changed it.
bool is_as_written(std::string_view document);

}  // namespace rulefuzz::report
