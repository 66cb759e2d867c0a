// What a student is told.
#pragma once

#include "tools/report/students.hpp"

namespace rulefuzz::report {

/// The body of a page, in HTML.
std::string feedback_for(const Student& student, const std::string& problem, const Locale& locale);

}  // namespace rulefuzz::report
