// The few words that say one fact about a result, in a line or in a cell of a table.
#pragma once

#include "tools/report/report.hpp"
#include "tools/report/style.hpp"

namespace rulefuzz::report {

std::string grouped(std::uint64_t number);
std::string verdict_text(Verdict verdict, const Style& style);
std::string usage_text(const Usage& usage, const Locale& locale);
bool is_thin(const Result& result);
Note tests_passed(const Result& result);
Note note_on(const StoredTests& tests);
std::string label_text(const Result& result, const Style& style);

}  // namespace rulefuzz::report
