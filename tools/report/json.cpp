#include "rulefuzz/report/json.hpp"

#include <cmath>
#include <iterator>
#include <sstream>

#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/json.hpp"

namespace rulefuzz::report {
namespace {

// Writes plain data. Notes keep their format, so that `combine` can translate them.
class Writer {
 public:
  explicit Writer(const Locale& locale) : locale_(locale) {}

  template <class Value>
  Json operator()(const std::optional<Value>& value) const {
    return value ? (*this)(*value) : Json();
  }

  template <class Value>
  Json operator()(const std::vector<Value>& values) const {
    Json list = Json::array();
    for (const Value& value : values) list.push_back((*this)(value));
    return list;
  }

  Json operator()(const std::string& text) const { return text; }

  Json operator()(const Note& note) const {
    return {{"text", locale_(note)}, {"format", note.format}, {"arguments", note.arguments}};
  }

  Json operator()(const Usage& usage) const {
    const auto rounded = [](double seconds) { return std::round(seconds * 1e6) / 1e6; };
    return {{"cpu_seconds", rounded(usage.cpu_seconds)},
            {"wall_seconds", rounded(usage.wall_seconds)},
            {"peak_kib", usage.peak_kib}};
  }

  Json operator()(const Frame& frame) const {
    // A row is one string: a line for each number would make reports ten times as long.
    Json rows = Json::array();
    for (const auto& row : frame.grid) {
      std::string text;
      for (const std::int64_t cell : row) text += (text.empty() ? "" : " ") + std::to_string(cell);
      rows.push_back(text);
    }
    return {{"label", (*this)(frame.label)},
            {"grid", rows},
            {"marks", frame.marks},
            {"faces", frame.faces},
            {"remark", (*this)(frame.remark)}};
  }

  Json operator()(const TestResult& test) const {
    return {{"name", test.name}, {"verdict", name_of(test.verdict)}, {"usage", (*this)(test.usage)}};
  }

  Json operator()(const Counterexample& example) const {
    Json json{{"input", (*this)(example.input)},
              {"expected", example.expected},
              {"actual", example.actual},
              {"minimality", name_of(example.minimality)},
              {"runs", example.runs},
              {"confirmed_by", example.confirmed_by},
              {"other_actual", (*this)(example.other_actual)},
              {"folder", example.folder}};
    if (example.rule_case) {
      json["rule_case"] = *example.rule_case;
      json["rule_expected"] = example.rule_expected;
      json["rule_actual"] = example.rule_actual;
    }
    json["play"] = (*this)(example.play);
    return json;
  }

  Json operator()(const Result& result) const {
    Json json{{"subject", result.subject},
              {"verdict", name_of(result.verdict)},
              {"cases", result.cases},
              {"diagnosis", result.diagnosis ? Json(result.diagnosis->name) : Json()},
              {"description", result.diagnosis ? Json(locale_(result.diagnosis->description)) : Json()},
              {"observations", (*this)(result.observations)},
              {"language", result.language},
              {"message", result.message},
              {"warnings", result.warnings},
              {"usage", (*this)(result.usage)}};
    if (result.slowest_values) json["slowest_values"] = *result.slowest_values;
    if (result.verdict == Verdict::SKIP) json["our_failure"] = result.is_our_failure;
    if (!result.tests.empty()) json["tests"] = (*this)(result.tests);
    json["counterexample"] = (*this)(result.counterexample);
    return json;
  }

  // Adds the results one at a time, a line each, so that a large class never stands in memory as a tree.
  [[nodiscard]] std::string with_results(Json head, const std::vector<Result>& results) const {
    head["results"] = Json::array();
    std::string text = json_text(head, -1);
    text.resize(text.rfind(']'));
    for (const Result& result : results) {
      text += (&result == results.data() ? "\n" : ",\n") + json_text((*this)(result), -1);
      text.pop_back();
    }
    return text + "\n]}\n";
  }

 private:
  const Locale& locale_;
};

const Locale kEnglish;

template <class Read>
auto optional_at(const Json& json, const char* key, const Read& read) {
  using Value = decltype(read(json));
  return json.contains(key) && !json[key].is_null() ? std::optional<Value>(read(json[key])) : std::nullopt;
}

template <class Read>
auto list_at(const Json& json, const char* key, const Read& read) {
  std::vector<decltype(read(json))> values;
  for (const Json& item : json.value(key, Json::array())) values.push_back(read(item));
  return values;
}

template <class Enum>
Enum read_name(const Json& json, Enum last) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (name_of(static_cast<Enum>(value)) == json.get<std::string>()) return static_cast<Enum>(value);
  }
  throw std::invalid_argument("unknown value " + json.get<std::string>());
}

std::string read_text(const Json& json) { return json.get<std::string>(); }
Note read_note(const Json& json) { return {read_text(json.at("format")), list_at(json, "arguments", read_text)}; }
Usage read_usage(const Json& json) {
  return {json.value("cpu_seconds", 0.0), json.value("wall_seconds", 0.0), json.value("peak_kib", std::size_t{0})};
}

std::vector<std::int64_t> read_row(const Json& json) {
  std::istringstream numbers(read_text(json));
  return {std::istream_iterator<std::int64_t>(numbers), {}};
}

Frame read_frame(const Json& json) {
  Frame frame{read_note(json.at("label")), list_at(json, "grid", read_row),
              json.at("marks").get<std::vector<std::array<int, 2>>>(), json.at("faces").get<std::vector<int>>(),
              optional_at(json, "remark", read_note)};
  if (!frame.faces.empty() && frame.faces.size() != 6) throw std::invalid_argument("a die has six faces");
  return frame;
}

Counterexample read_counterexample(const Json& json) {
  return {optional_at(json, "input", read_text),
          optional_at(json, "expected", read_text).value_or(""),
          optional_at(json, "actual", read_text).value_or(""),
          optional_at(json, "other_actual", read_text),
          read_name(json.at("minimality"), Minimality::budget),
          json.value("runs", std::uint64_t{0}),
          json.value("confirmed_by", ""),
          optional_at(json, "rule_case", read_text),
          json.value("rule_expected", ""),
          json.value("rule_actual", ""),
          json.value("folder", ""),
          list_at(json, "play", read_frame)};
}

Result read_result(const Json& json) {
  Result result{read_text(json.at("subject")),
                read_name(json.at("verdict"), Verdict::SKIP),
                json.at("cases").get<std::uint64_t>(),
                json.value("language", ""),
                json.value("message", ""),
                json.value("our_failure", false),
                list_at(json, "warnings", read_text),
                optional_at(json, "counterexample", read_counterexample)};
  if (const auto name = optional_at(json, "diagnosis", read_text))
    result.diagnosis = {*name, optional_at(json, "description", read_text).value_or("")};
  result.observations = list_at(json, "observations", read_note);
  result.usage = optional_at(json, "usage", read_usage);
  result.slowest_values =
      optional_at(json, "slowest_values", [](const Json& count) { return count.get<std::uint64_t>(); });
  result.tests = list_at(json, "tests", [](const Json& test) {
    return TestResult{read_text(test.at("name")), read_name(test.at("verdict"), Verdict::SKIP),
                      read_usage(test.at("usage"))};
  });
  return result;
}

}  // namespace

std::string to_json(const Report& report) {
  const Json shard{{"number", report.shard.number},
                   {"count", report.shard.count},
                   {"splits", report.splits_cases ? "cases" : "subjects"}};
  return Writer(kEnglish).with_results({{"schema", kSchema},
                                        {"command", report.command},
                                        {"problem", report.problem},
                                        {"seed", report.seed},
                                        {"run", report.run},
                                        {"shard", shard},
                                        {"interrupted", report.interrupted},
                                        {"passed_over", report.passed_over},
                                        {"remarks", report.remarks}},
                                       report.results);
}

Report report_from_json(const std::string& text, const std::string& file) {
  try {
    const Json json = parse_json(text);
    if (json.at("schema").get<int>() > kSchema) throw InputError(file + " was written by a newer rulefuzz");
    const Json shard = json.value("shard", Json::object());
    Report report{json.value("command", "check"),
                  read_text(json.at("problem")),
                  json.at("seed").get<std::uint64_t>(),
                  json.value("run", ""),
                  {shard.value("number", std::uint64_t{1}), shard.value("count", std::uint64_t{1})},
                  shard.value("splits", "") == "cases",
                  json.value("interrupted", false),
                  json.value("passed_over", std::uint64_t{0}),
                  list_at(json, "remarks", read_text)};
    for (const Json& result : json.at("results")) report.results.push_back(read_result(result));
    if (report.shard.number < 1 || report.shard.number > report.shard.count)
      throw std::invalid_argument("its shard number is out of range");
    return report;
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    throw InputError(file + " is not a report of `check --json` or `fuzz --json`: " + error.what());
  }
}

std::string to_journal_line(const std::string& key, const Result& result) {
  return json_text({{"schema", kSchema}, {"key", key}, {"result", Writer(kEnglish)(result)}}, -1);
}

std::optional<std::pair<std::string, Result>> from_journal_line(const std::string& line) {
  try {
    const Json json = parse_json(line);
    return std::pair(read_text(json.at("key")), read_result(json.at("result")));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

std::string to_page_data(const Report& report, const Locale& locale) {
  Json groups = Json::array();
  for (const Group& group : groups_of(report)) {
    groups.push_back({{"title", group.title}, {"description", locale(group.description)}, {"members", group.members}});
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
                           "south"}) {
    words[word] = locale(word);
  }
  for (int verdict = 0; verdict <= static_cast<int>(Verdict::SKIP); ++verdict) {
    words[std::string(name_of(static_cast<Verdict>(verdict)))] = locale(static_cast<Verdict>(verdict));
  }
  for (const Minimality minimality : {Minimality::proven, Minimality::local, Minimality::budget})
    words[std::string(name_of(minimality))] = locale(minimality);
  return Writer(locale).with_results(
      {{"problem", report.problem}, {"seed", std::to_string(report.seed)}, {"groups", groups}, {"words", words}},
      report.results);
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
