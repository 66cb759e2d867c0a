#include "tools/report/json.hpp"

#include <cmath>
#include <iterator>
#include <sstream>

#include "tools/report/advice.hpp"
#include "tools/report/bugs.hpp"
#include "tools/report/contrast.hpp"
#include "tools/report/json_map.hpp"
#include "tools/report/passages.hpp"
#include "tools/report/students.hpp"
#include "tools/report/terminal.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/json.hpp"

namespace rulefuzz::report {
namespace {

JsonWriter writer_in(const Locale& locale) {
  JsonWriter writer;
  writer.translate = [&locale](const std::string& format, const std::vector<std::string>& arguments) {
    return locale(Note{format, arguments});
  };
  return writer;
}

// Adds the results one at a time, a line each, so that a large class never stands in memory as a tree.
std::string with_results(Json head, const std::vector<Result>& results, const Locale& locale) {
  head["results"] = Json::array();
  std::string text = json_text(head, -1);
  text.resize(text.rfind(']'));
  for (const Result& result : results) {
    text += (&result == results.data() ? "\n" : ",\n") + json_text(writer_in(locale).write(result), -1);
    text.pop_back();
  }
  return text + "\n]}\n";
}

const Locale kEnglish;

Json students_in(const Report& report) {
  Json rows = Json::array();
  const bool has_scores = has_scores_in(report);
  for (const Student& student : students_of(report)) {
    Json& row = rows.emplace_back(Json{{"name", student.name},
                                       {"subject", student.result != nullptr ? Json(student.result->subject) : Json()},
                                       {"verdict", name_of(student.verdict())}});
    if (has_scores) row["score"] = student.score().value_or(0);
    if (!student.others.empty()) row["others"] = student.others;
    if (report.roster) row["on_roster"] = student.is_on_the_roster;
    row["note"] = notes_on(student, kEnglish);
  }
  return rows;
}

constexpr std::size_t kLongestLineOfAPage = 400;

}  // namespace

std::string to_json(const Report& report) {
  Json head{{"schema", kSchema}};
  head.update(writer_in(kEnglish).write(report));
  if (report.is_a_class() && !(report.results.empty() || report.results.front().label))
    head["students"] = students_in(report);
  return with_results(head, report.results, kEnglish);
}

Report report_from_json(const std::string& text, const std::string& file) {
  try {
    const Json json = parse_json(text);
    if (json.at("schema").get<int>() > kSchema) throw InputError(file + " was written by a newer rulefuzz");
    Report report{"check"};
    JsonReader().read(json, report);
    return report;
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    throw InputError(file + " is not a report of `check --json` or `fuzz --json`: " + error.what());
  }
}

std::string to_journal_line(const std::string& key, const Result& result) {
  return json_text({{"schema", kSchema}, {"key", key}, {"result", writer_in(kEnglish).write(result)}}, -1);
}

std::optional<std::pair<std::string, Result>> from_journal_line(const std::string& line) {
  try {
    const Json json = parse_json(line);
    Result result;
    JsonReader().read(json.at("result"), result);
    return std::pair(json.at("key").get<std::string>(), result);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

std::string to_page_data(const Report& report, const Locale& locale) {
  Json groups = Json::array();
  for (const Bug& group : bugs_of(report)) {
    groups.push_back(
        {{"title", group.title},
         {"description", locale(group.description)},
         {"members", group.members},
         {"names", group.names},
         {"example", group.example == nullptr                                  ? ""
                     : report.results[group.members[0]].verdict == Verdict::WA ? in_brief(*group.example, locale)
                                                                               : in_one_line(*group.example->input)}});
  }
  Json words;
  for (const char* word : {"Submissions",    "Bugs",
                           "Submission",     "Verdict",
                           "Cases",          "Details",
                           "Input",          "Expected",
                           "Actual",         "On another run",
                           "Copy input",     "Copied",
                           "Previous",       "Next",
                           "The right play", "Smallest case for the rule",
                           "Warning",        "top",
                           "bottom",         "east",
                           "west",           "north",
                           "south",          "Right",
                           "Yours",          "Where to look",
                           "Line",           "Tests passed",
                           "Label",          "thin",
                           "Score",          "Dialogue"}) {
    words[word] = locale(word);
  }
  words["noSuspect"] = locale(kNoSuspect);
  words["evidenceOnly"] = locale(kEvidenceOnly);
  for (int verdict = 0; verdict <= static_cast<int>(Verdict::SKIP); ++verdict) {
    words[std::string(name_of(static_cast<Verdict>(verdict)))] = locale(static_cast<Verdict>(verdict));
  }
  for (const Minimality minimality : {Minimality::proven, Minimality::local, Minimality::budget})
    words[std::string(name_of(minimality))] = locale(minimality);
  Json passages = Json::array();
  for (const Result& result : report.results) {
    Json& shown = passages.emplace_back(Json{{"next_step", report.command == "fuzz" ? "" : locale(next_step(result))},
                                             {"caveat", locale(caveat_of(result))},
                                             {"basis", basis_text(result, locale)}});
    if (!result.counterexample) continue;
    if (const auto& turns = result.counterexample->transcript) shown["dialogue"] = dialogue_text(*turns, locale);
    const Contrast outputs = contrast_of(*result.counterexample, kLongestLineOfAPage);
    shown.update({{"expected", outputs.expected},
                  {"actual", outputs.actual},
                  {"wrong_line", first_wrong_line(*result.counterexample)}});
  }
  return with_results({{"problem", report.problem},
                       {"seed", std::to_string(report.seed)},
                       {"groups", groups},
                       {"words", words},
                       {"passages", passages}},
                      report.results, locale);
}

std::string to_json(const Score& score) {
  Json survived = Json::array();
  Json cases = Json::object();
  for (const Survivor& survivor : score.survived) {
    survived.push_back(survivor.fault);
    cases[survivor.fault] = survivor.input ? Json{{"input", *survivor.input}, {"expected", survivor.expected}} : Json();
  }
  return json_text({{"schema", kSchema},
                    {"problem", score.problem},
                    {"cases", score.cases},
                    {"killed", score.killed},
                    {"survived", survived},
                    {"rejecting_cases", cases},
                    {"illegal", score.illegal},
                    {"untidy", score.untidy},
                    {"wrong_answers", score.wrong_answers},
                    {"missing_answers", score.missing_answers},
                    {"duplicates", score.duplicates},
                    {"bounds_missed", score.bounds_missed},
                    {"remarks", score.remarks}});
}

std::string to_json(const std::string& key, const std::vector<Fields>& rows) {
  Json whole{{"schema", kSchema}};
  if (!key.empty()) whole[key] = Json::array();
  for (const Fields& row : rows) {
    Json& object = key.empty() ? whole : whole[key].emplace_back(Json::object());
    for (const auto& [name, field] : row) {
      Json& slot = object[name];
      if (const auto* flag = std::get_if<bool>(&field)) slot = *flag;
      if (const auto* count = std::get_if<std::uint64_t>(&field)) slot = *count;
      if (const auto* text = std::get_if<std::string>(&field)) slot = *text;
    }
  }
  return json_text(whole);
}

}  // namespace rulefuzz::report
