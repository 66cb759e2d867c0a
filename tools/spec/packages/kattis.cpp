// The Kattis problem package: the legacy version, and 2025-09 with its drafts. DOMjudge's is the same.
#include "tools/judge/source_text.hpp"
#include "tools/spec/packages/format.hpp"
#include "tools/spec/packages/yaml.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::packages {
namespace {

using enum Verdict;

bool is_source(const fs::path& file) {
  return judge::guess_language(file) != nullptr || lower_extension(file) == ".ctd";
}

// A program is a file, or a folder of files with one that starts it.
std::optional<ProgramFile> program_at(const fs::path& path) {
  if (is_clutter(path)) return std::nullopt;
  if (!fs::is_directory(path)) return ProgramFile{.file = path, .home = "", .convention = Convention::kattis};
  std::vector<fs::path> sources = files_below(path, is_clutter);
  std::erase_if(sources, [](const fs::path& file) { return !is_source(file); });
  if (sources.empty()) return std::nullopt;
  const auto rank = [&](const fs::path& file) {
    const std::string stem = lower_case(file.stem());
    const std::string text = read_start(file, judge::kMaxSourceBytes);
    return std::tuple(stem != "main" && stem != "__main__", !judge::has_main(text) && !contains(text, "__main__"),
                      file.stem() != path.filename());
  };
  return ProgramFile{
      .file = *std::ranges::min_element(sources, {}, rank), .home = path, .convention = Convention::kattis};
}

std::vector<ProgramFile> helpers_in(const fs::path& folder) {
  std::vector<ProgramFile> programs;
  for (const fs::path& entry : entries_of(folder)) {
    std::optional<ProgramFile> program = program_at(entry);
    if (lower_extension(entry) == ".viva")
      log::warning("{} is passed over: rulefuzz does not run VIVA", entry.string());
    if (!program || !is_source(program->file)) continue;
    if (program->home->empty()) program->home = folder;
    programs.push_back(*program);
  }
  return programs;
}

std::vector<fs::path> inputs_below(const fs::path& folder) {
  std::vector<fs::path> files =
      files_below(folder, [](const fs::path& inner) { return is_clutter(inner) || inner.extension() == ".files"; });
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".in" || !fs::is_regular_file(file); });
  std::ranges::sort(files, {}, [](const fs::path& file) { return file.string(); });
  return files;
}

void read_tests(const fs::path& folder, Specification& spec) {
  std::set<fs::path> seen;  // Groups share tests through links.
  for (const std::string part : {"sample", "secret"}) {
    for (const fs::path& input : inputs_below(folder / "data" / part)) {
      if (!seen.insert(fs::canonical(input)).second) continue;
      const fs::path answer = fs::path(input).replace_extension(".ans");
      spec.tests.push_back({.name = input.lexically_relative(folder / "data"),
                            .input = input,
                            .answer = fs::is_regular_file(answer) ? std::optional(answer) : std::nullopt,
                            .is_sample = part == "sample"});
    }
  }
}

// Groups may each have their own. The last group is mostly the one with no further constraints.
YAML::Node group_setting(const fs::path& folder, const Specification& spec, const std::string& legacy_key,
                         const std::string& key) {
  for (fs::path group = spec.tests.empty() ? folder / "data/secret" : spec.tests.back().input.parent_path();
       is_within(group, folder / "data"); group = group.parent_path()) {
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      const YamlFile settings(group / name);
      for (const std::string& wanted : {key, legacy_key}) {
        if (!settings.at({wanted}).IsNull()) return settings.at({wanted});
      }
    }
  }
  return {};
}

void read_comparison(const fs::path& folder, const YamlFile& yaml, Specification& spec) {
  judge::Arguments flags = yaml.words({"validator_flags"});
  std::ranges::copy(YamlFile::words_in(group_setting(folder, spec, "output_validator_flags", "output_validator_args")),
                    std::back_inserter(flags));
  const bool is_custom = contains(yaml.text({"validation"}), "custom");
  const bool is_legacy =
      yaml.text({"problem_format_version"}).empty() || yaml.text({"problem_format_version"}).starts_with("legacy");
  std::vector<ProgramFile> checkers =
      is_custom || !is_legacy ? helpers_in(folder / "output_validators") : std::vector<ProgramFile>{};
  if (const auto only =
          fs::is_directory(folder / "output_validator") ? program_at(folder / "output_validator") : std::nullopt)
    checkers = {*only};
  if (checkers.size() > 1) refuse(folder, "has several output validators, and rulefuzz runs one");
  if (checkers.empty() && (is_custom || fs::exists(folder / "output_validator")))
    refuse(folder, "has no output validator in a language that rulefuzz knows");
  if (!checkers.empty()) {
    spec.checker = checkers.front();
    spec.checker.arguments = flags;
    return;
  }
  spec.ignores_case = std::ranges::count(flags, "case_sensitive") == 0;
  spec.compare = std::ranges::count(flags, "space_change_sensitive") > 0 ? Compare::exact : Compare::tokens;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (!is_one_of(flags[i], "float_tolerance float_absolute_tolerance float_relative_tolerance")) continue;
    const std::optional<double> error = i + 1 < flags.size() ? number_in<double>(flags[i + 1]) : std::nullopt;
    if (!error) refuse(folder, "has no number after " + flags[i]);
    Tolerance tolerance = spec.tolerance.value_or(Tolerance{});
    if (!contains(flags[i], "relative")) tolerance.absolute = *error;
    if (!contains(flags[i], "absolute")) tolerance.relative = *error;
    spec.tolerance = tolerance;
  }
}

void read_validators(const fs::path& folder, Specification& spec) {
  const YAML::Node flags = group_setting(folder, spec, "input_validator_flags", "input_validator_args");
  for (const char* name : {"input_validators", "input_format_validators"}) {
    for (ProgramFile validator : helpers_in(folder / name)) {
      const fs::path entry = *validator.file.lexically_relative(folder / name).begin();
      validator.arguments =
          YamlFile::words_in(flags.IsMap() && flags[entry.stem().string()] ? flags[entry.stem().string()] : flags);
      spec.validators.push_back(validator);
    }
  }
  // One that needs no process refuses soonest.
  std::ranges::stable_sort(spec.validators, {},
                           [](const ProgramFile& one) { return lower_extension(one.file) != ".ctd"; });
}

std::optional<double> limit_for_domjudge(const fs::path& folder) {
  if (const auto seconds = number_in<double>(trimmed(decode_text(read_start(folder / ".timelimit", 100)))))
    return seconds;
  const std::string settings =
      replaced(replaced(decode_text(read_start(folder / "domjudge-problem.ini", 4096)), "'", " "), "\"", " ");
  for (const std::string_view line : lines_of(settings)) {
    if (trimmed(line).starts_with("timelimit")) return number_in<double>(trimmed(line.substr(line.find('=') + 1)));
  }
  return std::nullopt;
}

void read_limits(const fs::path& folder, const YamlFile& yaml, Specification& spec) {
  const bool is_current = yaml.text({"problem_format_version"}).starts_with("20");
  std::optional<double> seconds = yaml.number({"limits", "time_limit"}, 3600);
  if (!seconds) seconds = limit_for_domjudge(folder);
  if (seconds && !(*seconds > 0 && *seconds <= 3600))
    refuse(folder, "has a time limit that is not between 0 and 3600 s");
  spec.limits = {.seconds = seconds.value_or(spec.limits.seconds),
                 .memory_mib = static_cast<std::size_t>(
                     yaml.number({"limits", "memory"}, 1 << 20).value_or(is_current ? 2048 : 1024)),
                 .output_mib = static_cast<std::size_t>(yaml.number({"limits", "output"}, 1024).value_or(8)),
                 .takes_time_bonus = false,
                 .takes_memory_bonus = false};
  if (seconds) return;
  spec.conventions.time_rule =
      is_current ? TimeRule{yaml.number({"limits", "time_multipliers", "ac_to_time_limit"}, 1000).value_or(2),
                            yaml.number({"limits", "time_resolution"}, 3600).value_or(1)}
                 : TimeRule{yaml.number({"limits", "time_multiplier"}, 1000).value_or(5)};
}

void read_solutions(const fs::path& folder, Specification& spec) {
  const std::vector<Labelled> labels{{{}, "accepted"},
                                     {{}, "wrong_answer", {WA}},
                                     {{}, "time_limit_exceeded", {TLE}, {WA}},
                                     {{}, "run_time_error", {RE, MLE, OLE}, {WA, TLE}},
                                     {{}, "brute_force", {TLE, RE, MLE}},
                                     {{}, "partially_accepted", {WA, TLE, RE, MLE, OLE}},
                                     rejected({})};
  for (Labelled solution : labels) {
    for (const fs::path& entry : entries_of(folder / "submissions" / solution.label)) {
      const std::optional<ProgramFile> program = program_at(entry);
      if (!program || is_one_of(lower_extension(entry), ".md .txt .yaml .h .hpp")) continue;
      solution.program = *program;
      spec.solutions.push_back(solution);
    }
  }
}

void read_generators(const fs::path& folder, Specification& spec) {
  const YamlFile notes(folder / kOwnNotes);
  if (notes.number({"version"}, 1e9).value_or(1) > 1) refuse(folder / kOwnNotes, "was written by a newer rulefuzz");
  if (!fs::exists(folder / kOwnNotes)) {
    spec.generators = helpers_in(folder / "generators");
    spec.generators.resize(std::min(spec.generators.size(), kMostGenerators));
  }
  const auto program_named = [&](const std::string& name) {
    return ProgramFile{.file = inside(folder, name), .home = inside(folder, name).parent_path()};
  };
  spec.input = notes.text({"input"});
  spec.input_file = folder / kOwnNotes;
  spec.is_input_guessed = notes.flag({"guessed"});
  if (!notes.text({"reference"}).empty()) spec.reference = program_named(notes.text({"reference"}));
  spec.reference_seconds = notes.number({"reference_time_limit"}, 3600);
  for (const YAML::Node& command : notes.at({"generators"})) {
    const std::vector<std::string> words = YamlFile::words_in(command);
    if (!words.empty())
      spec.generators.emplace_back(program_named(words.front())).arguments = {words.begin() + 1, words.end()};
  }
  // That validator was made from the description, and takes long to build.
  if (!spec.input.empty())
    std::erase_if(spec.validators, [](const ProgramFile& one) {
      return read_start(one.file, 100).starts_with("// Generated by rulefuzz");
    });
}

void read_kattis(const fs::path& folder, Specification& spec) {
  const YamlFile yaml(folder / "problem.yaml");
  const std::string kind = yaml.text({"validation"}) + joined(yaml.words({"type"}), " ");
  if (contains(kind, "interactive")) refuse(folder, kIsInteractive);
  if (contains(kind, "multi-pass") || contains(kind, "submit-answer"))
    refuse(folder, "is a multi-pass or submit-answer problem, which rulefuzz cannot run");
  if (fs::exists(folder / "include"))
    refuse(folder, "adds code of its own to each submission (include/), which rulefuzz cannot do");
  for (const std::string& title : {yaml.text({"name"}), yaml.text({"name", "en"})})
    spec.title = title.empty() ? spec.title : title;
  for (const char* place : {"problem_statement", "statement"}) {
    for (const char* name : {"problem.en.tex", "problem.tex", "problem.en.md", "problem.ko.tex", "problem.md"})
      take_statement(folder / place / name, spec);
  }
  spec.house = {.standard = "-std=gnu++23",
                .runs_python_with_pypy = true,
                .takes_any_main_class = true,
                .takes_several_files = true};
  read_tests(folder, spec);
  read_limits(folder, yaml, spec);
  read_comparison(folder, yaml, spec);
  read_validators(folder, spec);
  read_solutions(folder, spec);
  read_generators(folder, spec);
}

bool is_kattis(const fs::path& folder) {
  return fs::is_regular_file(folder / "problem.yaml") || fs::is_regular_file(folder / "domjudge-problem.ini");
}

// A folder of tests may hold no groups, so the test joins the last group.
fs::path add_kattis_test(const Specification& spec, const NewTest& test, const fs::path& folder) {
  const bool has_secrets = !spec.tests.empty() && !spec.tests.back().is_sample;
  const fs::path group = has_secrets ? fs::path(spec.tests.back().name).parent_path() : "secret";
  fs::path input = free_name(folder / "data" / group, "rulefuzz-{:03}.in");
  add_files(folder, {{fs::path(input).replace_extension(".ans"), test.answer}, {input, test.input}});
  return input;
}

}  // namespace

Format kattis_format() { return {"Kattis", is_kattis, read_kattis, add_kattis_test}; }

}  // namespace rulefuzz::packages
