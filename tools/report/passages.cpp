#include "tools/report/passages.hpp"

#include "tools/report/advice.hpp"
#include "tools/report/contrast.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

constexpr std::size_t kLongestLine = 400;

std::string shortened(std::string_view line) {
  return printable(line.substr(0, kLongestLine)) + (line.size() > kLongestLine ? " ..." : "");
}

// Not indented, so that it can be pasted. A long text is shown from just before its marked line.
std::string block(const std::string& title, std::string_view text, const Style& style,
                  std::optional<std::size_t> marked = {}) {
  std::string shown = style.paint(Tone::bold, title) + "\n";
  const std::vector<std::string_view> lines = lines_of(text);
  if (trimmed(text).empty()) return shown + style.locale("(nothing)") + "\n";
  const std::size_t first = marked && *marked + 5 > kMostLines ? *marked - 5 : 0;
  if (first > 0) shown += "...\n";
  const std::size_t end = std::min(lines.size(), first + kMostLines);
  const std::string mark = style.paint(Tone::notice, "<-- " + style.locale("first difference"));
  for (std::size_t i = first; i < end; ++i) shown += shortened(lines[i]) + (i == marked ? "    " + mark : "") + "\n";
  if (marked == lines.size()) shown += style.locale("(it ends here)") + "    " + mark + "\n";
  if (end < lines.size())
    shown += style.locale(counted(lines.size() - end, "... and {0} more line", "... and {0} more lines")) + "\n";
  return shown;
}

std::string describe_outputs(const Result& result, const Style& style) {
  const Counterexample& example = *result.counterexample;
  const Locale& locale = style.locale;
  const Contrast outputs = contrast_of(example, kLongestLine / 2);
  const bool has_many_lines = lines_of(example.expected).size() > 1 || lines_of(example.actual).size() > 1;
  const auto marked = result.verdict == Verdict::WA && has_many_lines && example.has_expected
                          ? std::optional(first_wrong_line(example))
                          : std::nullopt;
  const char* const no_answer = example.has_reference
                                    ? "The reference is too slow for this input, but this failure needs no answer."
                                    : "There is no right solution, but this failure needs no answer.";
  std::string text =
      example.has_expected ? block(locale("Expected"), outputs.expected, style, marked) : locale(no_answer) + "\n";
  if (result.verdict == Verdict::WA || !trimmed(example.actual).empty())
    text += block(locale("Actual"), outputs.actual, style, marked);
  if (!marked) return text;
  text += locale(Note{"Line {0} of the output is the first that differs.", {std::to_string(*marked + 1)}});
  return text + (example.origin ? " " + locale(*example.origin) : "") + "\n";
}

std::string describe_input(const Counterexample& example, const Style& style) {
  const Locale& locale = style.locale;
  const std::size_t count = words_of(*example.input).size();
  const bool has_words = example.input->find_first_not_of("0123456789-. \n") != std::string::npos;
  const Note size = has_words ? counted(count, "{0} word", "{0} words") : counted(count, "{0} number", "{0} numbers");
  const bool is_as_found = example.runs == 0 && example.minimality == Minimality::budget;
  const std::string shrunk = is_as_found ? locale("as it was found") : locale(example.minimality);
  return block(locale("Input") + " (" + locale(size) + "; " + shrunk + ")", *example.input, style);
}

std::string describe_suspects(const std::vector<SuspectLine>& suspects, const Style& style) {
  const Locale& locale = style.locale;
  std::string text = "\n" + style.paint(Tone::bold, locale("Where to look")) + "\n";
  if (suspects.empty()) return text + locale(kNoSuspect) + "\n";
  for (const SuspectLine& suspect : suspects) {
    text += locale("Line") + " " + std::to_string(suspect.line) + ": " + printable(locale(suspect.reason), true) + "\n";
    const std::string old_line = shortened(trimmed(suspect.source));
    text += suspect.fix ? style.paint(Tone::bad, "  - " + old_line) + "\n" +
                              style.paint(Tone::good, "  + " + shortened(trimmed(*suspect.fix))) + "\n"
                        : "    " + old_line + "\n";
  }
  return suspects.front().fix ? text + locale(kEvidenceOnly) + "\n" : text;
}

}  // namespace

std::string in_brief(const Counterexample& example, const Locale& locale) {
  constexpr std::size_t kBytesOfAnOutput = 56;  // It leaves room for the marks of a cut.
  std::string input = in_one_line(example.input.value_or(""));
  if (!example.has_expected || example.actual == example.expected) return input;
  const Contrast outputs = brief_contrast_of(example, kBytesOfAnOutput);
  const auto shown = [&](const std::string& output) {
    return trimmed(output).empty() ? locale("nothing") : in_one_line(output);
  };
  return locale(Note{"{0} (expected {1}, got {2})", {input, shown(outputs.expected), shown(outputs.actual)}});
}

// The end of a dialogue is where it went wrong.
std::string dialogue_text(const std::vector<Turn>& turns, const Locale& locale) {
  std::vector<std::vector<std::string>> rows;
  for (const Turn& turn : turns) {
    for (const std::string_view line : lines_of(turn.text)) rows.push_back({locale(turn.from) + ":", shortened(line)});
  }
  if (rows.size() > kMostLines) *rows.erase(rows.begin() + kMostLines / 4, rows.end() - kMostLines / 2) = {"...", ""};
  return draw_table(rows);
}

std::string labelled(const char* label, const std::string& text, const Style& style, Tone tone) {
  return style.paint(tone, style.locale(label) + ":") + " " + printable(text) + "\n";
}

std::string describe_counterexample(const Result& result, const Style& style) {
  const Counterexample& example = *result.counterexample;
  const Locale& locale = style.locale;
  std::string text = "\n";
  if (example.rule_case) {
    text += block(locale("Smallest case for the rule"), *example.rule_case, style) +
            block(locale("Expected"), example.rule_expected, style);
    text += (result.verdict == Verdict::WA ? block(locale("Actual"), example.rule_actual, style) : "") + "\n";
  }
  const bool shows_outputs = !example.transcript || !example.actual.empty();
  const std::string dialogue =
      example.transcript ? block(locale("Dialogue"), dialogue_text(*example.transcript, locale), style) : "";
  text += example.input
              ? describe_input(example, style) + dialogue + (shows_outputs ? describe_outputs(result, style) : "")
              : locale("No judge input was found on which the final answer changes.") + "\n";
  if (example.other_actual) {
    text += block(locale("On another run"), *example.other_actual, style) +
            locale("Not deterministic: the same input gave two results.") + "\n";
  }
  if (example.confirmed_by == "oracle")
    text += locale("The reference is too slow for this input; a faster solution gave the answer.") + "\n";
  if (example.confirmed_by == "wider_integers")
    text +=
        locale("No reference answers this input; your program, built with 64-bit integers, gave the answer.") + "\n";
  if (example.confirmed_by == "majority")
    text += locale("A clear majority of the submissions gave the expected answer.") + "\n";
  for (const std::string& assumption : example.assumes)
    text += labelled("This input assumes", assumption, style, Tone::notice);
  if (result.diagnosis || !result.observations.empty()) text += "\n";
  if (result.diagnosis)
    text += labelled("Diagnosis", result.diagnosis->name + ". " + locale(result.diagnosis->description), style);
  for (const Note& note : result.observations)
    text += result.diagnosis ? "  " + printable(locale(note)) + "\n" : labelled("Seen", locale(note), style);
  if (!example.play.empty() && result.verdict == Verdict::WA)
    text += "\n" + style.paint(Tone::bold, locale("The right play")) + "\n" + draw_play(example.play, style);
  if (result.suspects) text += describe_suspects(*result.suspects, style);
  if (!example.folder.empty()) text += "\n" + printable(locale(Note{"Saved in {0}", {example.folder}}), true) + "\n";
  return text;
}

}  // namespace rulefuzz::report
