// The JSON that commands print, and that `combine` and `--resume` read back.
#pragma once

#include "tools/report/listings.hpp"
#include "tools/report/report.hpp"

namespace rulefuzz::report {

inline constexpr int kSchema = 1;

std::string to_json(const Report& report);
/// Throws InputError.
Report report_from_json(const std::string& text, const std::string& file);

/// One line of a journal: a result, and a key that says what it belongs to.
std::string to_journal_line(const std::string& key, const Result& result);
/// Nothing for a line that was cut short.
std::optional<std::pair<std::string, Result>> from_journal_line(const std::string& line);

/// The report for the HTML page, with its groups and translated sentences.
std::string to_page_data(const Report& report, const Locale& locale);

std::string to_json(const Score& score);
/// {"schema": 1, key: [rows]}, or the one row's own fields if `key` is empty.
std::string to_json(const std::string& key, const std::vector<Fields>& rows);

}  // namespace rulefuzz::report
