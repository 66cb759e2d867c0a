#include "tools/report/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/report/advice.hpp"
#include "tools/report/class_text.hpp"
#include "tools/report/contrast.hpp"
#include "tools/report/passages.hpp"
#include "tools/report/wording.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

Note cases_of(const Result& result) {
  if (result.counts_lines) return counted(result.cases, "after {0} case", "after {0} cases");
  return result.has_failed() ? Note{"on case {0}", {grouped(result.cases)}}
                             : counted(result.cases, "in {0} case", "in {0} cases");
}

std::string describe_groups(const Result& result, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const GroupResult& group : result.groups) {
    const std::string input = group.counterexample
                                  ? style.locale("Input") + ": " + in_one_line(group.counterexample->input.value_or(""))
                                  : "";
    const std::string details = input.empty() ? group.message.substr(0, group.message.find('\n')) : input;
    rows.push_back({printable(group.name, true), verdict_text(group.verdict, style),
                    fmt::format("{:g}/{:g}", group.points, group.full_points), printable(details, true)});
  }
  return draw_table(rows, "  ");
}

std::string describe(const Result& result, const Style& style) {
  const Locale& locale = style.locale;
  std::string text = fmt::format("{}: {} ({})", printable(result.subject, true), verdict_text(result.verdict, style),
                                 locale(result.verdict));
  if (result.cases > 0) text += " " + locale(cases_of(result));
  if (result.is_unsure()) text += ", " + locale(caveat_of(result));
  if (is_thin(result)) text += ", " + locale("which is thin");
  if (result.test_count > 0) text += "; " + locale(tests_passed(result));
  if (result.score) text += "; " + locale(Note{"score {0}", {fmt::format("{:g}", *result.score)}});
  if (result.label) text += "; " + label_text(result, style);
  if (result.stored_tests) text += "; " + printable(locale(note_on(*result.stored_tests)), true);
  text += "\n";
  for (const std::string_view line : lines_of(result.message)) text += printable(locale(std::string(line))) + "\n";
  std::vector<std::vector<std::string>> tests;
  for (const TestResult& test : result.tests)
    tests.push_back({printable(test.name, true), verdict_text(test.verdict, style), usage_text(test.usage, locale)});
  text += draw_table(tests, "  ") + describe_groups(result, style);
  if (result.usage && result.verdict != Verdict::WA) {
    const std::string size =
        result.slowest_values
            ? " (" + locale(counted(*result.slowest_values, "{0} number or word", "{0} numbers or words")) + ")"
            : "";
    text +=
        labelled(result.has_failed() ? "This case" : "Slowest case", usage_text(*result.usage, locale) + size, style);
  }
  if (const std::string basis = basis_text(result, locale); !basis.empty()) text += printable(basis, true) + "\n";
  if (!result.counterexample) {
    for (const Note& note : result.observations) text += "  " + printable(locale(note)) + "\n";
  }
  for (const std::string& warning : result.warnings) text += labelled("Warning", warning, style, Tone::notice);
  return result.counterexample ? text + describe_counterexample(result, style) : text;
}

std::string describe_judge_faults(const std::vector<JudgeFault>& faults, const Style& style) {
  std::string text =
      faults.empty() ? "" : "\n" + style.paint(Tone::bold, style.locale("Faults of the judge's own programs")) + "\n";
  for (const JudgeFault& fault : faults) {
    text += "  " + style.paint(fault.is_a_warning() ? Tone::notice : Tone::bad, fault.kind) + " " +
            printable(fault.program + ": " + fault.message, true) + "\n";
    text += "    " + labelled("Input", in_one_line(fault.input.value_or(fault.text)), style);
    if (fault.input)
      text +=
          "    " +
          labelled("Output", trimmed(fault.text).empty() ? style.locale("(nothing)") : in_one_line(fault.text), style);
  }
  return text;
}

std::string describe_disputes(const std::vector<Dispute>& disputes, const Style& style) {
  if (disputes.empty()) return "";
  std::string text = "\n" + style.paint(Tone::bold, style.locale("Disputed inputs, on which nobody is accused")) + "\n";
  for (const Dispute& dispute : disputes) {
    text += "  " + labelled("Input", in_one_line(dispute.input), style);
    for (const Dispute::Side& side : dispute.sides)
      text += "    " + printable(in_one_line(side.output) + ": " + joined(side.subjects, ", "), true) + "\n";
  }
  return text;
}

std::string listed(const std::string& title, const std::vector<std::string>& items, const Style& style) {
  if (items.empty()) return "";
  std::string text = "\n" + style.paint(Tone::bold, fmt::format("{} ({})", title, items.size())) + "\n";
  for (std::size_t i = 0; i < std::min(items.size(), kMostLines); ++i) text += "  " + printable(items[i], true) + "\n";
  return items.size() > kMostLines ? text + "  ...\n" : text;
}

}  // namespace

std::string first_news(const Result& result, const Locale& locale) {
  const Counterexample& example = result.counterexample.value();
  const Note news{"{0} on {1}",
                  {std::string(name_of(result.verdict)),
                   result.verdict == Verdict::WA ? in_brief(example, locale) : in_one_line(*example.input)}};
  const std::string caveat = result.is_unsure() ? ", " + locale(caveat_of(result)) : "";
  return printable(result.subject + ": " + locale(news) + caveat + "; " + locale("looking for a smaller input"), true);
}

std::string basis_text(const Result& result, const Locale& locale) {
  std::vector<std::string> sentences;
  for (const Note& note : basis_of(result)) sentences.push_back(locale(note));
  return joined(sentences, " ");
}

std::string summary_of(const Result& result, const Locale& locale) {
  constexpr std::size_t kLongest = 100;
  std::string gist = result.diagnosis ? result.diagnosis->name
                                      : std::string(trimmed(result.message.substr(0, result.message.find('\n'))));
  if (result.counterexample && result.counterexample->other_actual)
    gist = locale("Not deterministic: the same input gave two results.");
  if (result.stored_tests && result.has_failed() && (gist.empty() || result.label))
    gist = locale(note_on(*result.stored_tests)) + (gist.empty() ? "" : "; " + gist);
  if (gist.empty() && !result.observations.empty()) gist = locale(result.observations.back());
  if (gist.empty() && !result.warnings.empty()) gist = locale("Warning") + ": " + result.warnings.front();
  if (gist.empty() && result.usage && !result.has_failed()) gist = usage_text(*result.usage, locale);
  if (result.test_count > 0 && result.has_failed())
    gist = locale(tests_passed(result)) + (result.diagnosis ? "; " + gist : "");
  if (result.is_unsure()) gist = locale(caveat_of(result)) + (gist.empty() ? "" : ": " + gist);
  if (result.verdict == Verdict::AC && result.basis) {
    const Note basis{"{0} compared, {1} undecided",
                     {grouped(result.basis->compared), grouped(result.basis->undecided)}};
    gist = (is_thin(result) ? locale("thin") + ": " : "") + locale(basis) + (gist.empty() ? "" : "; " + gist);
  }
  if (display_width(gist) <= kLongest) return gist;
  std::size_t end = kLongest;
  while (end > 0 && (gist[end] & 0xC0) == 0x80) --end;
  return gist.substr(0, end) + "...";
}

std::string to_text(const Report& report, const Style& style, bool verbose) {
  const bool is_class = report.is_a_class() && !report.results.empty();
  std::string text;
  for (const Result& result : report.results) {
    // A setter is shown what was found beyond the stored tests.
    if (is_class && !verbose && !(result.label && result.counterexample)) continue;
    text += describe(result, style) +
            (is_class || (result.counterexample && &result != &report.results.back()) ? "\n" : "");
  }
  if (is_class) text += describe_class(report, style);
  text += describe_disputes(report.disputed, style) + describe_judge_faults(report.judge_faults, style);
  text += listed(style.locale("Stored tests that are illegal"), report.illegal_tests, style);
  if (report.passed_over > 0)
    text += style.locale(counted(report.passed_over, "Passed over as not submissions: {0} file.",
                                 "Passed over as not submissions: {0} files.")) +
            "\n";
  for (const std::string& remark : report.remarks) text += labelled("Note", remark, style, Tone::notice);
  if (report.interrupted) return text + style.locale("Interrupted: this is what was found so far.") + "\n";
  const std::string next = report.command == "fuzz" || report.results.size() != 1 ? "" : next_step(report.results[0]);
  return next.empty() ? text : text + style.paint(Tone::bold, style.locale(next)) + "\n";
}

std::string to_text(const Score& score, const Style& style) {
  std::string text = fmt::format("{} cases reject {} of {} known faults.\n", score.cases, score.killed.size(),
                                 score.killed.size() + score.survived.size());
  text += listed("Illegal inputs", score.illegal, style) + listed("Wrong answers", score.wrong_answers, style) +
          listed("Inputs with white space that a judge would not write", score.untidy, style) +
          listed("Inputs with no answer file", score.missing_answers, style) +
          listed("Duplicates", score.duplicates, style) + listed("Bounds never reached", score.bounds_missed, style);
  if (!score.survived.empty())
    text += "\n" +
            style.paint(Tone::bold, "Surviving faults, each with a case that would reject it ( / is a line break)") +
            "\n";
  for (const Survivor& survivor : score.survived) {
    const std::string input =
        replaced(std::string(trimmed(survivor.input.value_or("no such case was found"))), "\n", " / ");
    text += "  " + style.paint(Tone::bad, printable(survivor.fault, true)) + " " + style.locale(survivor.description) +
            "\n    " + printable(input.substr(0, 100), true) + (input.size() > 100 ? " ... (whole in --json)\n" : "\n");
  }
  for (const std::string& remark : score.remarks) text += labelled("Note", remark, style, Tone::notice);
  return text;
}

}  // namespace rulefuzz::report
