#include "rulefuzz/report/documents.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rulefuzz/report/json.hpp"
#include "rulefuzz/report/terminal.hpp"
#include "rulefuzz/support/embedded.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::report {
namespace {

// Excel reads the file as UTF-8 only after a byte-order mark.
constexpr std::string_view kCsvStart = "\xEF\xBB\xBFsubject,verdict,cases,diagnosis,";
constexpr std::string_view kJunitStart = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"rulefuzz\"";
constexpr std::string_view kPageMark = "<meta name=\"generator\" content=\"rulefuzz\">";
constexpr std::size_t kLongestCell = 8000;  // Excel allows 32,767 characters, and escapes grow fourfold.

std::string csv_cell(std::string_view value) {
  std::string text = printable(trimmed(value.substr(0, kLongestCell)));
  if (value.size() > kLongestCell)
    text += fmt::format("\n[cut: {} of {} bytes are shown; --json has all]", kLongestCell, value.size());
  const bool is_formula = text.find_first_of("=+-@") == 0 || text.starts_with("＝") || text.starts_with("＋") ||
                          text.starts_with("－") || text.starts_with("＠");
  if (is_formula) text.insert(0, "'");
  return "\"" + replaced(text, "\"", "\"\"") + "\"";
}

std::string xml(std::string_view value, bool one_line = true) {
  std::string text = printable(value, one_line);
  for (const auto& [from, to] : {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
    text = replaced(text, from, to);
  return text;
}

std::string junit_case(const Report& report, const Result& result) {
  const std::string start =
      fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\"", xml(report.problem),
                  xml(result.subject), result.usage.value_or(Usage{}).wall_seconds);
  if (result.verdict == Verdict::AC) return start + "/>\n";
  const std::string element = result.has_failed() ? "failure" : result.is_our_failure ? "error" : "skipped";
  const Locale english;
  const std::string summary = summary_of(result, english);
  const std::string details = to_text(Report{.command = report.command, .results = {result}}, Style{});
  return fmt::format("{0}>\n      <{1} type=\"{2}\" message=\"{3}\">{4}</{1}>\n    </testcase>\n", start, element,
                     name_of(result.verdict), xml(summary.empty() ? english(result.verdict) : summary),
                     xml(details, false));
}

}  // namespace

std::string to_csv(const Report& report) {
  std::string text = std::string(kCsvStart) +
                     "description,language,cpu_seconds,peak_kib,input,expected,actual,minimality,message,warnings\r\n";
  for (const Result& result : report.results) {
    const Diagnosis diagnosis = result.diagnosis.value_or(Diagnosis{});
    const Counterexample example = result.counterexample.value_or(Counterexample{});
    std::vector<std::string> cells{result.subject,
                                   std::string(name_of(result.verdict)),
                                   std::to_string(result.cases),
                                   diagnosis.name,
                                   diagnosis.description,
                                   result.language,
                                   result.usage ? fmt::format("{:.3f}", result.usage->cpu_seconds) : "",
                                   result.usage ? std::to_string(result.usage->peak_kib) : "",
                                   example.input.value_or(""),
                                   example.expected,
                                   example.actual,
                                   result.counterexample ? std::string(name_of(example.minimality)) : "",
                                   result.message,
                                   joined(result.warnings, "; ")};
    std::ranges::transform(cells, cells.begin(), csv_cell);
    text += joined(cells, ",") + "\r\n";
  }
  return text;
}

std::string to_junit(const Report& report) {
  std::size_t failures = 0;
  std::size_t errors = 0;
  std::size_t skipped = 0;
  std::string cases;
  for (const Result& result : report.results) {
    if (result.verdict != Verdict::AC) ++(result.has_failed() ? failures : result.is_our_failure ? errors : skipped);
    cases += junit_case(report, result);
  }
  const std::string counts = fmt::format(" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n",
                                         report.results.size(), failures, errors, skipped);
  return std::string(kJunitStart) + counts + "  <testsuite name=\"" + xml(report.problem) + "\"" + counts + cases +
         "  </testsuite>\n</testsuites>\n";
}

std::string to_html(const Report& report, const Locale& locale) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
{}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>rulefuzz {}</title>
<style>
{}</style>
</head>
<body>
<main id="page"><noscript>This page needs JavaScript.</noscript></main>
<script id="data" type="application/json">{}</script>
<script>
{}</script>
</body>
</html>
)",
                     locale.is_korean() ? "ko" : "en", kPageMark, xml(report.problem),
                     embedded("tools/report/page/page.css"), replaced(to_page_data(report, locale), "<", "\\u003c"),
                     embedded("tools/report/page/page.js"));
}

bool is_our_document(std::string_view start) {
  return start.starts_with(kCsvStart) || start.starts_with(kJunitStart) || contains(start, kPageMark);
}

}  // namespace rulefuzz::report
