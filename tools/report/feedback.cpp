#include "tools/report/feedback.hpp"

#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "tools/report/advice.hpp"
#include "tools/report/contrast.hpp"
#include "tools/report/passages.hpp"
#include "tools/report/style.hpp"
#include "tools/support/files.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

// What follows a semicolon is advice for whoever runs rulefuzz, where it names a flag or a command.
std::string for_a_student(std::string_view message) {
  const auto is_for_the_teacher = [](std::string_view text) {
    return contains_any(text, {" --", "`rulefuzz", "`input`", "legal.in"});
  };
  std::string kept;
  for (std::string_view line : lines_of(message)) {
    while (is_for_the_teacher(line)) line = contains(line, ";") ? line.substr(0, line.rfind(';')) : "";
    if (!line.empty()) kept.append(line) += '\n';
  }
  return kept;
}

class Feedback {
 public:
  explicit Feedback(const Locale& locale) : locale_(locale) {}

  std::string write(const Student& student, const std::string& problem) {
    add("h1", student.name + ": " + problem);
    if (student.result == nullptr)
      add("p", locale_("nothing was handed in"));
    else
      add_result(*student.result);
    std::ostringstream html;
    main_.print(html, "", pugi::format_raw | pugi::format_no_empty_element_tags);
    return html.str() + '\n';
  }

 private:
  static pugi::xml_node add_to(pugi::xml_node parent, const char* tag, std::string_view text,
                               const std::string& style = "") {
    pugi::xml_node node = parent.append_child(tag);
    if (!style.empty()) node.append_attribute("class") = style.c_str();
    node.append_child(pugi::node_pcdata).set_value(printable(text).c_str());
    return node;
  }

  pugi::xml_node add(const char* tag, std::string_view text, const std::string& style = "") {
    return add_to(main_, tag, text, style);
  }

  void add_block(const std::string& title, std::string_view text) {
    constexpr std::size_t kLongestBlock = 100000;
    add("h3", title);
    add("pre", trimmed(text).empty()
                   ? locale_("(nothing)")
                   : std::string(text.substr(0, kLongestBlock)) + (text.size() > kLongestBlock ? " ..." : ""));
  }

  void add_verdict(const char* tag, Verdict verdict, const std::string& words) {
    const pugi::xml_node line = add(tag, "");
    add_to(line, "span", name_of(verdict), "badge " + std::string(name_of(verdict)));
    add_to(line, "span", " " + words);
  }

  void add_result(const Result& result) {
    std::vector<std::string> facts{fs::path(result.subject).filename().string() + ": " + locale_(result.verdict)};
    if (result.is_unsure()) facts.push_back(locale_(caveat_of(result)));
    if (result.score) facts.push_back(locale_(Note{"score {0}", {fmt::format("{:g}", *result.score)}}));
    if (result.test_count > 0)
      facts.push_back(locale_(
          Note{"passes {0} of {1} tests", {std::to_string(result.tests_passed()), std::to_string(result.test_count)}}));
    add_verdict("p", result.verdict, joined(facts, "; "));
    if (result.diagnosis) add("p", locale_("Hint") + ": " + locale_(result.diagnosis->description), "group");
    for (const Note& note : result.observations) add("p", locale_(note));
    if (const std::string message = for_a_student(result.message); !message.empty()) add("pre", message);
    for (const std::string& warning : result.warnings) {
      if (const std::string kept = for_a_student(warning); !kept.empty())
        add("p", locale_("Warning") + ": " + kept, "soft");
    }
    if (result.groups.empty() && result.counterexample) add_example(*result.counterexample, result.verdict);
    for (const GroupResult& group : result.groups) {
      add_verdict("h2", group.verdict,
                  fmt::format("{} {}: {:g}/{:g}", locale_("Group"), group.name, group.points, group.full_points));
      if (group.counterexample) add_example(*group.counterexample, group.verdict);
    }
    if (result.suspects && !result.suspects->empty()) add_suspect(result.suspects->front());
    if (result.verdict == Verdict::WA)
      add("p", locale_("Work this input out on paper, and see where your program first does something else."));
  }

  void add_example(const Counterexample& example, Verdict verdict) {
    constexpr std::size_t kLongestLineShown = 400;
    add_block(locale_("Input"), example.input.value_or(""));
    if (example.transcript) add_block(locale_("Dialogue"), dialogue_text(*example.transcript, locale_));
    if (example.transcript && example.actual.empty()) return;
    const Contrast outputs = contrast_of(example, kLongestLineShown);
    if (example.has_expected) add_block(locale_("The right output"), outputs.expected);
    if (verdict == Verdict::WA || !example.actual.empty()) add_block(locale_("Your program's output"), outputs.actual);
    if (!example.play.empty() && verdict == Verdict::WA)
      add_block(locale_("The right play"), draw_play(example.play, {.locale = locale_}));
  }

  // The line is shown, and the edit that would mend it is left for the student to find.
  void add_suspect(const SuspectLine& suspect) {
    add("h2", locale_("Where to look"));
    add_block(locale_("Line") + " " + std::to_string(suspect.line), suspect.source);
  }

  const Locale& locale_;
  pugi::xml_document page_;
  pugi::xml_node main_ = page_.append_child("main");
};

}  // namespace

std::string feedback_for(const Student& student, const std::string& problem, const Locale& locale) {
  return Feedback(locale).write(student, problem);
}

}  // namespace rulefuzz::report
