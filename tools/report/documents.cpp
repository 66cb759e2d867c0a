#include "tools/report/documents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "tools/report/advice.hpp"
#include "tools/report/contrast.hpp"
#include "tools/report/embedded.hpp"
#include "tools/report/feedback.hpp"
#include "tools/report/json.hpp"
#include "tools/report/terminal.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/files.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

// Excel reads the file as UTF-8 only after a byte-order mark.
constexpr std::string_view kCsvStart = "\xEF\xBB\xBFsubject,verdict,cases,diagnosis,";
constexpr std::string_view kPageMark = "<meta name=\"generator\" content=\"rulefuzz\">";
constexpr std::size_t kLongestCell = 8000;    // Excel allows 32,767 characters, and escapes grow fourfold.
constexpr std::size_t kLongestOutput = 6000;  // It leaves room in a cell for escapes.

constexpr std::string_view kSealStart = "rulefuzz-seal-";
constexpr std::size_t kSealDigits = 16;

// The seal covers all before it. It is the document's last word, so a later run can tell whether anyone has edited it.
std::string sealed(std::string text, std::string_view before, std::string_view after) {
  text.append(before).append(kSealStart);
  return text + sha256(text).substr(0, kSealDigits) + std::string(after);
}

std::string sealed_by_a_comment(std::string text) { return sealed(std::move(text), "<!-- ", " -->\n"); }

std::string csv_cell(std::string_view value) {
  std::string text = printable(trimmed(value.substr(0, kLongestCell)));
  if (value.size() > kLongestCell)
    text += fmt::format("\n[cut: {} of {} bytes are shown; --json has all]", kLongestCell, value.size());
  const bool is_formula = text.find_first_of("=+-@") == 0 || text.starts_with("＝") || text.starts_with("＋") ||
                          text.starts_with("－") || text.starts_with("＠");
  if (is_formula) text.insert(0, "'");
  return "\"" + replaced(text, "\"", "\"\"") + "\"";
}

// Its last cell is left for the seal.
std::string csv_row(std::vector<std::string> cells) {
  std::ranges::transform(cells, cells.begin(), csv_cell);
  return "\r\n" + joined(cells, ",") + ",";
}

// `shown` is the part of the output round its first difference.
std::string output_cell(const std::string& shown, const std::string& whole) {
  if (whole.size() <= kLongestOutput) return shown;
  return shown + fmt::format("\n[cut: {} of {} bytes are shown; --json has all]", kLongestOutput, whole.size());
}

std::string xml_text(const pugi::xml_node& node) {
  std::ostringstream text;
  node.print(text, "  ");
  return text.str();
}

void add_junit_case(const Report& report, const Result& result, pugi::xml_node suite) {
  pugi::xml_node test = suite.append_child("testcase");
  test.append_attribute("classname") = printable(report.problem, true).c_str();
  test.append_attribute("name") = printable(result.subject, true).c_str();
  test.append_attribute("time") = fmt::format("{:.3f}", result.usage.value_or(Usage{}).wall_seconds).c_str();
  const Locale english;
  if (!result.is_amiss() && result.verdict != Verdict::SKIP) {
    const std::string basis = result.is_unsure() ? summary_of(result, english) : basis_text(result, english);
    if (!basis.empty()) test.append_child("system-out").text() = printable(basis).c_str();
    return;
  }
  const std::string summary = summary_of(result, english);
  pugi::xml_node cause = test.append_child(result.is_amiss() ? "failure" : result.is_our_failure ? "error" : "skipped");
  cause.append_attribute("type") = std::string(name_of(result.verdict)).c_str();
  cause.append_attribute("message") = printable(summary.empty() ? english(result.verdict) : summary, true).c_str();
  cause.text() = printable(to_text(Report{.command = report.command, .results = {result}}, Style{})).c_str();
}

std::string page_title(const Report& report) {
  pugi::xml_document page;
  page.append_child("title").text() = ("rulefuzz " + printable(report.problem, true)).c_str();
  return xml_text(page);
}

std::string page_with(const Report& report, const Locale& locale, const std::string& body) {
  return sealed_by_a_comment(fmt::format(
      R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
{}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
{}<style>
{}</style>
</head>
<body>
{}</body>
</html>
)",
      locale.is_korean() ? "ko" : "en", kPageMark, page_title(report), embedded("tools/report/page/page.css"), body));
}

}  // namespace

std::string to_csv(const Report& report) {
  std::string text =
      std::string(kCsvStart) +
      "description,language,cpu_seconds,peak_kib,input,expected,actual,minimality,message,warnings,"
      "tests_passed,tests,suspect_lines,label,compared,compared_against,largest_compared,undecided,thin,unsure,seal";
  for (const Result& result : report.results) {
    const Diagnosis diagnosis = result.diagnosis.value_or(Diagnosis{});
    const Counterexample example = result.counterexample.value_or(Counterexample{});
    const Contrast outputs = brief_contrast_of(example, kLongestOutput);
    const auto if_passed = [&](const std::string& cell) {
      return result.verdict == Verdict::AC && result.basis ? cell : "";
    };
    const Basis basis = result.basis.value_or(Basis{});
    std::vector<std::string> lines;
    for (const SuspectLine& suspect : result.suspects.value_or(std::vector<SuspectLine>{}))
      lines.push_back(std::to_string(suspect.line));
    std::vector<std::string> cells{result.subject,
                                   std::string(name_of(result.verdict)),
                                   std::to_string(result.cases),
                                   diagnosis.name,
                                   diagnosis.description,
                                   result.language,
                                   result.usage ? fmt::format("{:.3f}", result.usage->cpu_seconds) : "",
                                   result.usage ? std::to_string(result.usage->peak_kib) : "",
                                   example.input.value_or(""),
                                   output_cell(outputs.expected, example.expected),
                                   output_cell(outputs.actual, example.actual),
                                   result.counterexample ? std::string(name_of(example.minimality)) : "",
                                   result.message,
                                   joined(result.warnings, "; "),
                                   result.test_count > 0 ? std::to_string(result.tests_passed()) : "",
                                   result.test_count > 0 ? std::to_string(result.test_count) : "",
                                   joined(lines, " "),
                                   result.label.value_or(""),
                                   if_passed(std::to_string(basis.compared)),
                                   if_passed(basis.against),
                                   if_passed(result.largest_compared ? std::to_string(*result.largest_compared) : ""),
                                   if_passed(std::to_string(basis.undecided)),
                                   if_passed(basis.is_thin() ? "yes" : "no"),
                                   caveat_of(result)};
    text += csv_row(std::move(cells));
  }
  return sealed(text, report.results.empty() ? " " : "", "\r\n");
}

std::string to_junit(const Report& report) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node all = document.append_child("testsuites");
  pugi::xml_node suite = all.append_child("testsuite");
  all.append_attribute("name") = "rulefuzz";
  suite.append_attribute("name") = printable(report.problem, true).c_str();
  for (const Result& result : report.results) add_junit_case(report, result, suite);
  const auto count = [&](const char* cause) {
    return std::count_if(suite.begin(), suite.end(),
                         [&](const pugi::xml_node& test) { return !test.child(cause).empty(); });
  };
  for (pugi::xml_node counting : {all, suite}) {
    counting.append_attribute("tests") = report.results.size();
    counting.append_attribute("failures") = count("failure");
    counting.append_attribute("errors") = count("error");
  }
  suite.append_attribute("skipped") = count("skipped");  // Jenkins allows it only here.
  return sealed_by_a_comment(xml_text(document));
}

std::string to_html(const Report& report, const Locale& locale) {
  return page_with(
      report, locale,
      fmt::format(R"(<main id="page"><noscript>This page needs JavaScript.</noscript></main>
<script id="data" type="application/json">{}</script>
<script>
{}</script>
)",
                  replaced(to_page_data(report, locale), "<", "\\u003c"), embedded("tools/report/page/page.js")));
}

std::string to_feedback(const Report& report, const Student& student, const Locale& locale) {
  return page_with(report, locale, feedback_for(student, report.problem, locale));
}

std::string to_grades(const Report& report) {
  const auto scored =
      std::ranges::max_element(report.results, {}, [](const Result& result) { return result.groups.size(); });
  const std::vector<GroupResult> groups = scored != report.results.end() ? scored->groups : std::vector<GroupResult>{};
  std::string text = "\xEF\xBB\xBFname,subject,verdict,score,";
  for (const GroupResult& group : groups) text += csv_cell(group.name) + ",";
  text += "note,seal";
  const bool has_scores = has_scores_in(report);
  for (const Student& student : students_of(report)) {
    const Result result = student.result != nullptr ? *student.result : Result{};
    std::vector<std::string> cells{student.name, result.subject, std::string(name_of(student.verdict())),
                                   has_scores ? fmt::format("{:g}", student.score().value_or(0)) : ""};
    for (std::size_t place = 0; place < groups.size(); ++place)
      cells.push_back(fmt::format("{:g}", place < result.groups.size() ? result.groups[place].points : 0));
    std::vector<std::string> notes{notes_on(student, {}), caveat_of(result),
                                   result.verdict == Verdict::SKIP ? result.message : ""};
    std::erase(notes, "");
    cells.push_back(joined(notes, "; "));
    text += csv_row(std::move(cells));
  }
  return sealed(text, report.results.empty() ? " " : "", "\r\n");
}

bool is_as_written(std::string_view document) {
  const std::size_t seal = document.rfind(kSealStart);
  if (seal == std::string_view::npos) return false;
  const std::string_view rest = document.substr(seal + kSealStart.size());
  const std::string digits = sha256(document.substr(0, seal + kSealStart.size())).substr(0, kSealDigits);
  return rest == digits + "\r\n" || rest == digits + " -->\n";
}

}  // namespace rulefuzz::report
