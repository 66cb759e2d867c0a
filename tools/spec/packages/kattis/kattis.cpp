// The Kattis problem package: the legacy version, and 2025-09 with its drafts. DOMjudge's is the same.
#include <fmt/core.h>

#include "tools/spec/packages/kattis/reading.hpp"

namespace rulefuzz::packages {
namespace kattis {
namespace {

constexpr Vocabulary kProblemKeys{
    .honoured = "problem_format_version type validation validator_flags limits constants",
    .harmless =
        "name uuid version credits author source source_url license rights_owner embargo_until keywords "
        "languages grading scoring allow_file_writing libraries"};

// The harmless ones bind the judge's machine, or only make it stricter.
constexpr Vocabulary kLimitKeys{
    .honoured = "time_limit time_multiplier time_multipliers time_resolution memory output",
    .harmless =
        "time_safety_margin code compilation_time compilation_memory validation_time validation_memory "
        "validation_output validation_passes visualizer_time generator_time timeout"};

constexpr Vocabulary kTopLevel{
    .harmless =
        "problem.yaml domjudge-problem.ini data submissions generators input_validators input_format_validators "
        "output_validator output_validators answer_validators problem_statement statement solution "
        "problem_slide attachments input_visualizer output_visualizer graders problem.txt manifest.json",
    .refused = "include static_validator"};

constexpr Vocabulary kDomjudgeKeys{
    .honoured = "timelimit special_compare",
    .harmless = "name short-name externalid probid points color allow_submit allow_judge",
    .refused = "special_run special_compare_args"};

void require_a_known_kind(const Reading& reading) {
  const std::string kinds = reading.kinds();
  const std::vector<std::string_view> words = words_of(kinds);
  account_for({words.begin(), words.end()},
              {.honoured = "default custom score pass-fail scoring interactive", .refused = "multi-pass submit-answer"},
              "the kind of problem in " + (reading.folder / "problem.yaml").string(), reading.spec);
  reading.spec.conventions.accepted_may_be_partial = contains(kinds, "scor");
}

judge::Constants constants_in(const Reading& reading) {
  judge::Constants constants{.folder = fs::canonical(reading.folder)};
  for (const std::string& name : reading.problem.keys({"constants"})) {
    const bool has_variants = reading.problem.at({"constants", name}).IsMap();
    constants.values[name] = constants.values[name + ".value"] =
        has_variants ? reading.problem.text({"constants", name, "value"}) : reading.problem.text({"constants", name});
    for (const std::string& variant : reading.problem.keys({"constants", name}))
      constants.values[name + "." + variant] = reading.problem.text({"constants", name, variant});
  }
  return constants;
}

// Those that have a value.
std::map<std::string, std::string> domjudge_settings(const Reading& reading) {
  const fs::path file = reading.folder / "domjudge-problem.ini";
  const std::string text = replaced(replaced(decode_text(read_start(file, 4096)), "'", " "), "\"", " ");
  std::map<std::string, std::string> settings;
  for (std::string_view line : lines_of(text)) {
    line = line.substr(0, line.find_first_of("#;"));
    const std::size_t sign = line.find('=');
    if (sign == std::string_view::npos) continue;
    const std::string key(trimmed(line.substr(0, sign)));
    const std::string_view value = trimmed(line.substr(sign + 1));
    if (value.empty()) continue;
    account_for({key}, kDomjudgeKeys, file, reading.spec);
    settings[key] = value;
  }
  return settings;
}

void read_limits(const Reading& reading, const std::string& domjudges_seconds) {
  const YamlFile& yaml = reading.problem;
  Specification& spec = reading.spec;
  account_for(yaml.keys({"limits"}), kLimitKeys, "`limits` of " + (reading.folder / "problem.yaml").string(), spec);
  std::optional<double> seconds = yaml.number({"limits", "time_limit"}, 3600);
  for (const std::string& stated : {decode_text(read_start(reading.folder / ".timelimit", 100)), domjudges_seconds}) {
    if (!seconds && !trimmed(stated).empty()) seconds = number_in<double>(trimmed(stated)).value_or(0);
  }
  if (seconds && !(*seconds > 0 && *seconds <= 3600))
    refuse(reading.folder, "has a time limit that is not between 0 and 3600 s");
  constexpr double kMostOutputMib = 1024;  // Outputs are held in memory. Some packages give their limit in bytes.
  spec.limits = {.seconds = seconds.value_or(spec.limits.seconds),
                 .memory_mib = static_cast<std::size_t>(
                     yaml.number({"limits", "memory"}, 1 << 20).value_or(reading.is_legacy() ? 1024 : 2048)),
                 .output_mib = static_cast<std::size_t>(
                     std::min(yaml.number({"limits", "output"}, 1 << 20).value_or(8), kMostOutputMib)),
                 .takes_time_bonus = false,
                 .takes_memory_bonus = false};
  if (seconds) return;
  spec.conventions.time_rule =
      reading.is_legacy() ? TimeRule{yaml.number({"limits", "time_multiplier"}, 1000).value_or(5)}
                          : TimeRule{yaml.number({"limits", "time_multipliers", "ac_to_time_limit"}, 1000).value_or(2),
                                     yaml.number({"limits", "time_resolution"}, 3600).value_or(1)};
}

void read_own_notes(const fs::path& folder, Specification& spec) {
  const fs::path file = folder / kOwnNotes;
  const YamlFile notes(file);
  if (notes.number({"version"}, 1e9).value_or(1) > 1) refuse(file, "was written by a newer rulefuzz");
  account_for(notes.keys(), {.honoured = "version input guessed reference reference_time_limit generators groups"},
              file, spec);
  const auto program_named = [&](const std::string& name) {
    return ProgramFile{.file = inside(folder, name), .home = inside(folder, name).parent_path()};
  };
  spec.input = notes.text({"input"});
  spec.input_file = file;
  spec.is_input_guessed = notes.flag({"guessed"});
  if (!notes.text({"reference"}).empty()) spec.reference = program_named(notes.text({"reference"}));
  spec.reference_seconds = notes.number({"reference_time_limit"}, 3600);
  for (const YAML::Node& command : notes.list({"generators"})) {
    const std::vector<std::string> words = YamlFile::words_in(command);
    if (!words.empty())
      spec.generators.emplace_back(program_named(words.front())).arguments = {words.begin() + 1, words.end()};
  }
}

void read_generators(Reading& reading) {
  if (fs::exists(reading.folder / kOwnNotes)) return read_own_notes(reading.folder, reading.spec);
  if (fs::exists(reading.folder / "generators/generators.yaml")) return read_generators_yaml(reading);
  reading.spec.generators = helpers_in(reading.folder / "generators", reading.spec);
  reading.spec.generators.resize(std::min(reading.spec.generators.size(), kMostGenerators));
}

void read_package(const fs::path& folder, Specification& spec) {
  Reading reading{folder, YamlFile(folder / "problem.yaml"), spec};
  const YamlFile& yaml = reading.problem;
  require_a_known_kind(reading);
  account_for(yaml.keys(), kProblemKeys, folder / "problem.yaml", spec);
  account_for(names_in(folder), kTopLevel, folder, spec);
  for (const std::string& title : {yaml.text({"name"}), yaml.text({"name", "en"})})
    spec.title = title.empty() ? spec.title : title;
  for (const char* place : {"problem_statement", "statement"}) {
    for (const char* name : {"problem.en.tex", "problem.tex", "problem.en.md", "problem.ko.tex", "problem.md"})
      take_statement(folder / place / name, spec);
    // Formulas are the same in every language.
    for (const fs::path& file : entries_of(folder / place)) {
      if (file.filename().string().starts_with("problem.") && is_one_of(lower_extension(file), ".tex .md"))
        take_statement(file, spec);
    }
  }
  spec.house = {.standard = "-std=gnu++23",
                .runs_python_with_pypy = true,
                .takes_any_main_class = true,
                .takes_several_files = true,
                .constants = constants_in(reading)};
  spec.conventions.tests_are_bytes = true;
  std::map<std::string, std::string> domjudge = domjudge_settings(reading);
  read_limits(reading, domjudge["timelimit"]);
  read_generators(reading);
  read_tests(reading);
  read_submissions(reading);
  // "compare" is DOMjudge's name for the default output validator.
  if (const std::string& name = domjudge["special_compare"]; !name.empty() && name != "compare")
    spec.conventions.needs_checker = "domjudge-problem.ini has special_compare = " + printable(name, true);
}

bool is_package(const fs::path& folder) {
  return fs::is_regular_file(folder / "problem.yaml") || fs::is_regular_file(folder / "domjudge-problem.ini");
}

// The test joins the group whose rules it was judged by.
Addition plan_test(const Specification& spec, const NewTest& test, const fs::path& folder) {
  const fs::path group = fs::path(spec.origin.last_test_of_its_rules).parent_path();
  return {first_free([&](std::size_t number) {
    const std::string base =
        folder / "data" / (group.empty() ? "secret" : group) / fmt::format("rulefuzz-{:03}", number);
    return NewFiles{{base + ".ans", test.answer}, {base + ".in", test.input}};
  })};
}

}  // namespace
}  // namespace kattis

Format kattis_format() { return {"Kattis", kattis::is_package, kattis::read_package, kattis::plan_test}; }

}  // namespace rulefuzz::packages
