// The tests, each with the flags that its group gives the validators and the checker.
#include <fmt/core.h>

#include "tools/spec/packages/kattis/reading.hpp"

namespace rulefuzz::packages::kattis {
namespace {

constexpr Vocabulary kGroupKeys{
    .honoured = "input_validator_flags input_validator_args output_validator_flags output_validator_args",
    .harmless =
        "on_reject grading grader_flags accept_score reject_score range scoring max_score score_aggregation "
        "require_pass full_feedback hint description input_visualizer_args output_visualizer_args",
    .refused = "args static_validation_score static_validator_args"};

constexpr Vocabulary kEndingsOfTestFiles{
    .harmless =
        ".in .ans .out .yaml .desc .hint .interaction .statement .download .png .jpg .jpeg .svg .pdf .md .txt "
        ".sh .bash .py .cpp",
    .refused = ".files"};

// A test takes each setting from the nearest file that has it.
class GroupSettings {
 public:
  explicit GroupSettings(const Reading& reading) : reading_(reading) {}

  YAML::Node of(const fs::path& input, const std::string& key, const std::string& legacy_key) {
    std::vector<fs::path> files{fs::path(input).replace_extension(".yaml")};
    for (fs::path group = input.parent_path(); is_within(group, reading_.data); group = group.parent_path())
      files.insert(files.end(), {group / "test_group.yaml", group / "testdata.yaml"});
    for (const fs::path& file : files) {
      for (const std::string& wanted : {key, legacy_key}) {
        if (const YAML::Node node = opened(file).at({wanted}); !node.IsNull()) return node;
      }
    }
    return {};
  }

 private:
  const YamlFile& opened(const fs::path& file) {
    const auto [entry, is_new] = files_.try_emplace(file, file, reading_.spec.house.constants.values);
    if (is_new) account_for(entry->second.keys(), kGroupKeys, file, reading_.spec);
    return entry->second;
  }

  const Reading& reading_;
  std::map<fs::path, YamlFile> files_;
};

ProgramFile checker_in(const Reading& reading) {
  const fs::path& folder = reading.folder;
  const bool is_custom = contains_any(reading.kinds(), {"custom", "interactive"});
  std::vector<ProgramFile> checkers = helpers_in(folder / "output_validators", reading.spec);
  if (!checkers.empty() && !is_custom && reading.is_legacy()) {
    reading.spec.remark("output_validators is not used, as problem.yaml does not say `validation: custom`");
    checkers.clear();
  }
  const bool has_its_own_folder = fs::is_directory(folder / "output_validator");
  if (const auto only = has_its_own_folder ? helper_at(folder / "output_validator") : std::nullopt) checkers = {*only};
  if (checkers.size() > 1) refuse(folder, "has several output validators, and rulefuzz runs one");
  if (checkers.empty() && (is_custom || has_its_own_folder))
    refuse(folder, "has no output validator in a language that rulefuzz knows");
  return checkers.empty() ? ProgramFile{} : checkers.front();
}

void take_default_checkers_flags(const judge::Arguments& flags, const Reading& reading, TestRules& rules) {
  rules.ignores_case = true;
  rules.compare = Compare::tokens;
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    if (*flag == "case_sensitive") {
      rules.ignores_case = false;
    } else if (*flag == "space_change_sensitive") {
      rules.compare = Compare::exact;
    } else if (is_one_of(*flag, "float_tolerance float_absolute_tolerance float_relative_tolerance")) {
      const std::string& name = *flag++;
      const double error = flag != flags.end() ? number_in<double>(*flag).value_or(-1) : -1;
      if (!(error >= 0)) refuse(reading.folder, "has no number from 0 up after " + name);
      Tolerance tolerance = rules.tolerance.value_or(Tolerance{});
      if (!contains(name, "relative")) tolerance.absolute = error;
      if (!contains(name, "absolute")) tolerance.relative = error;
      if (tolerance.relative >= 1) reading.spec.remark(name + " " + *flag + " lets nearly any number pass");
      rules.tolerance = tolerance;
    } else {
      refuse(reading.folder,
             "gives the default output validator the flag `" + printable(*flag, true) + "`, which it does not know");
    }
  }
}

// The flags are for all; or a map gives them by name; or it names the one validator that the group has.
std::vector<ProgramFile> with_their_flags(std::vector<ProgramFile> validators, const YAML::Node& flags,
                                          const fs::path& folder) {
  const auto name_of = [&](const ProgramFile& validator) {
    return *std::next(validator.file.lexically_relative(folder).begin());
  };
  const bool names_one = flags.IsMap() && flags["name"] && flags["name"].IsScalar();
  if (names_one)
    std::erase_if(validators, [&](const ProgramFile& one) { return name_of(one).stem() != flags["name"].Scalar(); });
  for (ProgramFile& validator : validators) {
    if (!flags.IsMap()) validator.arguments = YamlFile::words_in(flags);
    for (const std::string& key :
         {name_of(validator).stem().string(), name_of(validator).string(), std::string("flags")}) {
      if (flags.IsMap() && flags[key]) validator.arguments = YamlFile::words_in(flags[key]);
    }
  }
  return validators;
}

std::vector<fs::path> inputs_below(const fs::path& folder, Specification& spec) {
  const auto is_passed_over = [&](const fs::path& inner) {
    if (inner.extension() == ".files") account_for({".files"}, kEndingsOfTestFiles, inner.parent_path(), spec);
    return is_clutter(inner);
  };
  std::vector<fs::path> inputs;
  std::set<fs::path> missing;
  for (const fs::path& file : files_below(folder, is_passed_over)) {
    if (is_clutter(file) || file.filename().string().starts_with('.')) continue;
    const std::string ending = file.has_extension() ? file.extension() : file.filename();
    account_for({ending}, kEndingsOfTestFiles, file.parent_path(), spec);
    const fs::path input = fs::path(file).replace_extension(".in");
    if (is_one_of(ending, ".in .ans") && !fs::is_regular_file(input)) missing.insert(input);
    if (ending == ".in" && fs::is_regular_file(file)) inputs.push_back(file);
  }
  if (!missing.empty())
    spec.remark(fmt::format("{} of the tests lack their input, and are not run; the first is {}", missing.size(),
                            missing.begin()->string()));
  std::ranges::sort(inputs, {}, [](const fs::path& file) { return file.string(); });
  return inputs;
}

// The last group mostly has no further constraints.
fs::path last_group_in(const fs::path& data) {
  fs::path last = data / "secret";
  const auto rank = [](const fs::path& group) { return std::pair(group.string().size(), group.string()); };
  for (const std::string& name : names_in(data / "secret")) {
    if (const fs::path group = data / "secret" / name; fs::is_directory(group) && rank(group) > rank(last))
      last = group;
  }
  return last;
}

void give_where_none(const judge::Arguments& flags, TestRules& rules) {
  for (ProgramFile& validator : rules.validators) {
    if (validator.arguments.empty()) validator.arguments = flags;
  }
}

StoredTest test_at(const fs::path& input, const Reading& reading) {
  const fs::path answer = fs::path(input).replace_extension(".ans");
  StoredTest test{.name = input.lexically_relative(reading.data),
                  .input = input,
                  .answer = fs::is_regular_file(answer) ? std::optional(answer) : std::nullopt,
                  .is_sample = is_within(input, reading.data / "sample")};
  if (const auto command = reading.commands.find(input); command != reading.commands.end()) {
    test.input.clear();
    test.generator = command->second;
    test.written_file = "testcase.in";
  }
  return test;
}

}  // namespace

void read_tests(const Reading& reading) {
  Specification& spec = reading.spec;
  std::vector<ProgramFile> validators = helpers_in(reading.folder / "input_validators", spec);
  std::ranges::move(helpers_in(reading.folder / "input_format_validators", spec), std::back_inserter(validators));
  // Where rulefuzz made one from a description, that is quicker than its build.
  std::erase_if(validators, [&](const ProgramFile& one) {
    return !spec.input.empty() && read_start(one.file, 100).starts_with("// Generated by rulefuzz");
  });
  // One that needs no process refuses soonest.
  std::ranges::stable_sort(validators, {}, [](const ProgramFile& one) { return lower_extension(one.file) != ".ctd"; });
  const ProgramFile checker = checker_in(reading);

  GroupSettings settings(reading);
  const auto rules_for = [&](const fs::path& input) {
    TestRules rules{.checker = checker};
    rules.validators = with_their_flags(validators, settings.of(input, "input_validator_args", "input_validator_flags"),
                                        reading.folder);
    judge::Arguments flags = reading.problem.words({"validator_flags"});
    judge::append(flags, YamlFile::words_in(settings.of(input, "output_validator_args", "output_validator_flags")));
    if (checker.empty()) {
      take_default_checkers_flags(flags, reading, rules);
    } else {
      rules.checker.arguments = flags;
    }
    if (contains(reading.kinds(), "interactive")) std::swap(rules.checker, rules.interactor);
    return rules;
  };
  std::vector<RuledTest> tests;
  for (const char* part : {"sample", "secret"}) {
    for (const fs::path& input : inputs_below(reading.data / part, spec))
      tests.push_back({test_at(input, reading), rules_for(input)});
  }
  for (const std::string& name : names_in(reading.data)) {
    const bool is_known = is_one_of(name,
                                    "sample secret invalid_input invalid_inputs invalid_answer invalid_output "
                                    "valid_output bad fuzz");
    if (!is_known && (fs::is_directory(reading.data / name) || name.ends_with(".in")))
      spec.remark("data/" + name + " lies outside data/sample and data/secret, and is not run");
  }
  const bool has_secrets = !tests.empty() && !tests.back().test.is_sample;
  if (!has_secrets) spec.remark("the package stores no secret test");
  TestRules fresh = has_secrets ? rules_of_the_largest(tests) : rules_for(last_group_in(reading.data) / "fresh.in");
  if (const judge::Arguments limits = has_secrets ? judge::Arguments{} : limits_of_the_last_group(reading.data);
      !limits.empty()) {
    give_where_none(limits, fresh);
    for (RuledTest& test : tests) give_where_none(limits, test.rules);
  }
  const std::vector<std::size_t> places = take_tests(tests, fresh, spec);
  if (contains(reading.kinds(), "scoring")) read_scoring(reading, tests, places);
}

}  // namespace rulefuzz::packages::kattis
