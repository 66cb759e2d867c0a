// Reports as text for people. Whatever came from outside has its control codes escaped.
#pragma once

#include "tools/report/listings.hpp"
#include "tools/report/report.hpp"
#include "tools/report/style.hpp"

namespace rulefuzz::report {

/// One subject in full; a class as a table and its groups, and in full too if `verbose`.
std::string to_text(const Report& report, const Style& style, bool verbose = false);
std::string to_text(const Score& score, const Style& style);

/// One line on a failure that is yet to be shrunk.
std::string first_news(const Result& result, const Locale& locale);

/// What an AC rests on, not yet escaped. Empty for any other verdict.
std::string basis_text(const Result& result, const Locale& locale);
/// The result's gist in one line, not yet escaped.
std::string summary_of(const Result& result, const Locale& locale);

}  // namespace rulefuzz::report
