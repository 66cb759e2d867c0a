#include "tools/formats/kattis.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "tools/formats/groups.hpp"
#include "tools/formats/kattis_programs.hpp"
#include "tools/formats/statement.hpp"
#include "tools/formats/validator_source.hpp"
#include "tools/spec/packages/packages.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::formats {
namespace {

std::string comparison_flags(const Specification& spec) {
  if (!spec.interactor.empty()) return joined(spec.interactor.arguments, " ");
  if (!spec.checker.empty()) return joined(spec.checker.arguments, " ");
  std::vector<std::string> flags;
  if (!spec.ignores_case) flags.emplace_back("case_sensitive");
  if (spec.compare == Compare::exact) flags.emplace_back("space_change_sensitive");
  if (const std::optional<Tolerance>& error = spec.tolerance) {
    flags.push_back(
        error->absolute == error->relative
            ? fmt::format("float_tolerance {}", error->absolute)
            : fmt::format("float_absolute_tolerance {} float_relative_tolerance {}", error->absolute, error->relative));
  }
  return joined(flags, " ");
}

std::string problem_yaml(const Specification& spec) {
  const std::string id = sha256("rulefuzz " + spec.name);
  YAML::Node yaml;
  yaml["uuid"] = fmt::format("{}-{}-4{}-8{}-{}", id.substr(0, 8), id.substr(8, 4), id.substr(12, 3), id.substr(15, 3),
                             id.substr(18, 12));
  // The licence of a user's problem is theirs to state.
  if (spec.reference.empty()) {
    yaml["license"] = "cc0";
    yaml["rights_owner"] = "The rulefuzz authors";
  }
  yaml["limits"]["memory"] = spec.limits.memory_mib;
  if (!exported_groups(spec).empty()) yaml["type"] = "scoring";
  if (!spec.checker.empty()) yaml["validation"] = "custom";
  if (!spec.interactor.empty()) yaml["validation"] = "custom interactive";
  if (const std::string flags = comparison_flags(spec); !flags.empty()) yaml["validator_flags"] = flags;
  YAML::Emitter emitter;
  // Quoted, or a name such as 1000 would be a number.
  emitter << YAML::BeginMap << "name" << YAML::DoubleQuoted << printable(spec.title, true);
  for (const auto& entry : yaml) emitter << entry.first << entry.second;
  emitter << YAML::EndMap;
  return emitter.c_str() + std::string("\n");
}

std::string folder_for(Verdict verdict) {
  if (verdict == Verdict::AC) return "submissions/partially_accepted";
  if (verdict == Verdict::WA) return "submissions/wrong_answer";
  return verdict == Verdict::TLE ? "submissions/time_limit_exceeded" : "submissions/run_time_error";
}

bool has_hangul(std::string_view text) { return text.find_first_of("\xEA\xEB\xEC\xED") != std::string_view::npos; }

void add_validators(const Specification& spec, FileSet& files) {
  std::map<std::string, std::string> conditions;
  const std::vector<const Group*> groups = exported_groups(spec);
  for (std::size_t place = 0; place < groups.size(); ++place) {
    if (!groups[place]->require.empty()) conditions[folder_of_group(place, groups)] = groups[place]->require;
  }
  if (!spec.input.empty()) files["input_validators/validate.cpp"] = validator_source(spec.input, conditions);
  judge::Arguments flags;
  for (const ProgramFile& validator : spec.validators) {
    if (!is_left_behind(validator, spec))
      add_program(helper_source_of(validator, "validator", spec.house), "input_validators", files);
    if (!validator.arguments.empty()) flags = validator.arguments;
  }
  YAML::Node settings;
  settings["input_validator_flags"] = joined(flags, " ");
  if (!flags.empty()) files["data/testdata.yaml"] = YAML::Dump(settings) + "\n";
  if (!spec.interactor.empty() && spec.compares_outputs())
    throw InputError("a Kattis package has no checker after its interactor, and this problem needs one");
  if (spec.checker.empty() && spec.interactor.empty()) return;
  // DOMjudge looks for a folder.
  const SourceFile checker = spec.checker.empty() ? helper_source_of(spec.interactor, "interactor", spec.house)
                                                  : helper_source_of(spec.checker, "checker", spec.house);
  add_program(
      checker,
      checker.parts.empty() && !checker.name.ends_with(".java") ? "output_validators/checker" : "output_validators",
      files);
}

// What the format has no place for, so that rulefuzz reads the package back whole.
void add_own_notes(const Specification& spec, FileSet& files) {
  YAML::Node notes;
  notes["version"] = 1;
  if (!spec.input.empty()) notes["input"] = spec.input;
  if (spec.is_input_guessed) notes["guessed"] = true;
  if (!spec.reference.empty())
    notes["reference"] = add_program(source_of(spec.reference, spec.house), "generators/reference", files);
  if (spec.reference_seconds) notes["reference_time_limit"] = *spec.reference_seconds;
  for (const ProgramFile& generator : spec.generators) {
    judge::Arguments command = generator.arguments;
    command.insert(command.begin(), add_program(source_of(generator, spec.house), "generators", files));
    notes["generators"].push_back(command);
  }
  const std::vector<const Group*> groups = exported_groups(spec);
  for (std::size_t place = 0; place < groups.size(); ++place) {
    if (!groups[place]->require.empty())
      notes["groups"][folder_of_group(place, groups)]["require"] = groups[place]->require;
    for (const std::size_t needed : needed_by(place, groups))
      notes["groups"][folder_of_group(place, groups)]["after"].push_back(folder_of_group(needed, groups));
  }
  files[packages::kOwnNotes] = YAML::Dump(notes) + "\n";
}

}  // namespace

bool is_left_behind(const ProgramFile& validator, const Specification& spec) {
  return !spec.input.empty() && validator.convention != Convention::kattis && !can_be_adapted(validator) &&
         lower_extension(validator.file) != ".ctd";
}

void check_packageable(const Specification& spec) {
  if (spec.input.empty() && spec.validators.empty())
    throw InputError("a Kattis package needs an input validator: give `input`, or a `validator` in C++ or Python");
  FileSet trial;
  add_validators(spec, trial);
}

FileSet kattis_files(const Specification& spec, const Manifest& manifest, const std::vector<Solution>& rejected) {
  const std::string seconds = fmt::format("{:g}\n", spec.limits.seconds);
  const std::string statement = tex_statement(spec);
  FileSet files{
      {"problem.yaml", problem_yaml(spec)},
      {has_hangul(statement) ? "problem_statement/problem.ko.tex" : "problem_statement/problem.en.tex", statement},
      {".timelimit", seconds}};
  if (manifest.format == Format::domjudge) {
    files["domjudge-problem.ini"] = "timelimit = " + seconds;
    files["problem.txt"] = spec.title + "\n\n" + plain_statement(spec);
  }
  add_validators(spec, files);
  add_own_notes(spec, files);
  for (const SourceFile& source : spec.right_sources) add_program(source, "submissions/accepted", files);
  // A brute force would set the time limit, so it stands in only where there is no other.
  std::vector<ProgramFile> accepted = spec.accepted();
  if (accepted.empty()) accepted.push_back(spec.reference);
  for (const ProgramFile& program : accepted) {
    if (judge::guess_language(program.file) != nullptr)
      add_program(source_of(program, spec.house), "submissions/accepted", files);
  }
  for (const auto& entry : spec.wrong_sources) {
    const auto rejects_it = [&](const ListedCase& listed) {
      return listed.notes.rejects && std::ranges::count(*listed.notes.rejects, entry.first) > 0;
    };
    if (std::ranges::any_of(manifest.cases, rejects_it)) add_program(entry.second, folder_for(Verdict::WA), files);
  }
  for (const auto& [source, verdict] : rejected) add_program(source, folder_for(verdict), files);
  return files;
}

std::vector<Solution> rejected_solutions(const Specification& spec, const fs::path& package) {
  std::vector<Solution> solutions;
  for (const fs::path& file : files_below(package, is_clutter)) {
    if (file.filename() != "problem.yaml") continue;
    const std::optional<Specification> earlier = packages::open(file.parent_path());
    if (!earlier) continue;
    for (const Labelled& solution : earlier->solutions) {
      if (!solution.is_wrong() || spec.wrong_sources.contains(solution.program.file.stem())) continue;
      SourceFile source = source_of(solution.program, {});
      // A program of several files is named by its folder.
      if (const fs::path folder = solution.program.home.value_or(""); !folder.empty())
        source.name = folder.filename().string() + solution.program.file.extension().string();
      solutions.push_back({source, solution.label == "partially_accepted" ? Verdict::AC : *solution.earns.begin()});
    }
  }
  return solutions;
}

}  // namespace rulefuzz::formats
