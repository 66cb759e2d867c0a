#include "tools/report/class_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/report/advice.hpp"
#include "tools/report/bugs.hpp"
#include "tools/report/contrast.hpp"
#include "tools/report/passages.hpp"
#include "tools/report/students.hpp"
#include "tools/report/terminal.hpp"
#include "tools/report/wording.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

// A star marks points that the stored tests give, and fresh cases take away.
std::string describe_scores(const std::vector<Student>& students, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Student& student : students) {
    if (student.result == nullptr || student.result->groups.empty()) continue;
    const Result& result = *student.result;
    if (rows.empty()) {
      rows = {{style.locale("Submission"), style.locale("Score")}};
      for (const GroupResult& group : result.groups) rows[0].push_back(printable(group.name, true));
      for (std::string& heading : rows[0]) heading = style.paint(Tone::bold, heading);
    }
    rows.push_back({printable(student.name, true), fmt::format("{:g}", result.score.value_or(0))});
    for (const GroupResult& group : result.groups)
      rows.back().push_back(fmt::format("{} {:g}{}", verdict_text(group.verdict, style), group.points,
                                        group.stored_points > group.points ? "*" : ""));
  }
  return rows.empty() ? "" : "\n" + draw_table(rows);
}

std::string describe_bugs(const Report& report, const Style& style) {
  const Locale& locale = style.locale;
  const std::vector<Bug> bugs = bugs_of(report);
  std::string text = bugs.empty() ? "" : "\n" + style.paint(Tone::bold, locale("Bugs")) + "\n";
  for (const Bug& bug : bugs) {
    const Verdict verdict = report.results[bug.members[0]].verdict;
    const std::string meaning = bug.description.empty() ? locale(verdict) : locale(bug.description);
    text += printable(fmt::format("  {} ({}): {}", bug.title, bug.members.size(), meaning), true) + "\n";
    if (bug.example != nullptr)
      text +=
          "    " + labelled("Input",
                            verdict == Verdict::WA ? in_brief(*bug.example, locale) : in_one_line(*bug.example->input),
                            style);
    for (std::size_t place = 0; place < bug.members.size(); ++place) {
      const Result& member = report.results[bug.members[place]];
      text += "    " + printable(bug.names[place], true) +
              (member.is_unsure() ? ", " + locale(caveat_of(member)) : "") + "\n";
    }
  }
  return text;
}

}  // namespace

std::string describe_class(const Report& report, const Style& style) {
  const Locale& locale = style.locale;
  std::vector<std::vector<std::string>> rows{
      {locale("Submission"), locale("Verdict"), locale("Cases"), locale("Details")}};
  if (report.results[0].label) rows[0].insert(rows[0].begin() + 2, locale("Label"));
  for (std::string& heading : rows[0]) heading = style.paint(Tone::bold, heading);
  std::map<Verdict, std::size_t> counts;
  const std::vector<Student> students = students_of(report);
  for (const Student& student : students) {
    ++counts[student.verdict()];
    const Result result = student.result != nullptr ? *student.result : Result{};
    std::vector<std::string> details{notes_on(student, locale), summary_of(result, locale)};
    std::erase(details, "");
    const bool goes_by_its_path = !report.roster && !sender_of(result.subject, result.hand_in).is_named_by_a_site;
    rows.push_back({printable(goes_by_its_path ? result.subject : student.name, true),
                    verdict_text(student.verdict(), style), grouped(result.cases),
                    printable(joined(details, "; "), true)});
    if (report.results[0].label) rows.back().insert(rows.back().begin() + 2, label_text(result, style));
  }
  std::string text = draw_table(rows) + describe_scores(students, style) + describe_bugs(report, style);
  const auto has_passed = [](const Result& result) { return result.verdict == Verdict::AC && result.basis; };
  if (const auto passed = std::ranges::find_if(report.results, has_passed); passed != report.results.end())
    text += "\n" +
            printable(locale(Note{"Answers were compared against {0}; -v gives the sizes.", {passed->basis->against}}),
                      true) +
            "\n";
  if (report.results[0].label) {
    const auto count = static_cast<std::uint64_t>(std::ranges::count(report.results, true, &Result::as_labelled));
    return text + "\n" +
           locale(Note{"{0} of {1} solutions are as labelled.", {grouped(count), grouped(report.results.size())}}) +
           "\n";
  }
  std::vector<std::string> totals;
  totals.reserve(counts.size());
  for (const auto& [verdict, count] : counts)
    totals.push_back(std::to_string(count) + " " + verdict_text(verdict, style));
  return text + "\n" + locale(Note{"{0} submissions", {grouped(students.size())}}) + ": " + joined(totals, ", ") + "\n";
}

}  // namespace rulefuzz::report
