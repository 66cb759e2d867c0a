#include "tools/spec/specification.hpp"

#include <fmt/core.h>

#include "tools/support/digest.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

std::vector<ProgramFile> programs_among(const std::vector<Labelled>& solutions, bool (Labelled::*is_wanted)() const) {
  std::vector<ProgramFile> programs;
  for (const Labelled& solution : solutions) {
    if ((solution.*is_wanted)()) programs.push_back(solution.program);
  }
  return programs;
}

std::string digest_of(const std::vector<ProgramFile>& programs, const judge::HouseRules& house) {
  std::string all;
  for (const ProgramFile& program : programs) {
    all += "\n" + joined(program.arguments, "\t");
    if (!program.empty()) all += program.digest(house);
  }
  return all;
}

std::string digest_of(const TestRules& rules, const judge::HouseRules& house) {
  const Tolerance error = rules.tolerance.value_or(Tolerance{-1});
  return fmt::format("{} {} {} {}", error.absolute, error.relative, rules.ignores_case,
                     rules.compare ? static_cast<int>(*rules.compare) : -1) +
         digest_of(rules.validators, house) + digest_of(std::vector{rules.checker, rules.interactor}, house);
}

}  // namespace

std::optional<Compare> compare_named(const std::string& name) {
  const auto found = std::ranges::find(kCompares, name);
  return found != kCompares.end() ? std::optional(static_cast<Compare>(found - kCompares.begin())) : std::nullopt;
}

const judge::Adapter& ProgramFile::adapter() const {
  const judge::Language* known = language.empty() ? judge::guess_language(file) : &judge::language_named(language);
  return known != nullptr ? known->adapter() : judge::adapter_named("");
}

FileSet ProgramFile::scripted_files(const judge::HouseRules& house) const {
  FileSet files;
  for (const fs::path& part : files_below(home.value(), is_clutter)) {
    if (fs::is_regular_file(part))
      files[part.lexically_relative(*home)] = house.constants.in(file, read_file(part, judge::kMaxSourceBytes));
  }
  return files;
}

std::string ProgramFile::digest(const judge::HouseRules& house) const {
  if (!has_scripts) return judge::digest_of(file, language, {.home = home, .house = house});
  std::string all;
  for (const auto& [name, text] : scripted_files(house)) all += name + sha256(text);
  return sha256(all);
}

ProgramFile fastest_among(const std::vector<ProgramFile>& accepted) {
  const auto rank = [](const ProgramFile& program) {
    const judge::Language* language = judge::guess_language(program.file);
    const std::string name = lower_case(program.file.filename());
    return std::tuple(language == nullptr || judge::missing_tool(*language),
                      contains(name, "brute") || contains(name, "naive") || contains(name, "slow"),
                      !program.adapter().is_c_family);
  };
  return *std::ranges::min_element(accepted, {}, rank);
}

Labelled rejected(ProgramFile program) {
  using enum Verdict;
  return {std::move(program), "rejected", {WA, TLE, MLE, OLE, RE}};
}

void Specification::remark(const std::string& text) {
  constexpr std::size_t kMostRemarks = 20;
  if (std::ranges::count(remarks, text) > 0 || remarks.size() > kMostRemarks) return;
  remarks.push_back(remarks.size() < kMostRemarks ? text : "there is more that rulefuzz leaves out");
}

void Specification::take_statement(const fs::path& file) {
  statement = decode_text(read_file(file, 4 * kMiB));
  statement_is_tex = lower_extension(file) == ".tex";
}

void Specification::take_rules(const TestRules& rules) {
  validators = rules.validators;
  checker = rules.checker;
  tolerance = rules.tolerance;
  ignores_case = rules.ignores_case;
  compare = rules.compare;
  interactor = rules.interactor;
}

std::optional<std::size_t> Specification::place_of(const TestRules& rules) {
  if (rules == this->rules()) return std::nullopt;
  if (std::ranges::count(other_rules, rules) == 0) other_rules.push_back(rules);
  return std::ranges::find(other_rules, rules) - other_rules.begin();
}

Specification Specification::narrowed_to(const Group& group) const {
  Specification narrow = *this;
  narrow.is_narrowed = true;
  if (group.rules) narrow.take_rules(other_rules.at(*group.rules));
  if (!group.require.empty()) narrow.input = with_final_newline(input) + "require " + group.require + '\n';
  narrow.other_rules.clear();
  narrow.scoring.reset();
  narrow.tests.clear();
  for (const std::size_t index : group.tests()) narrow.tests.emplace_back(tests[index]).rules.reset();
  narrow.origin.last_test_of_its_rules = group.last_test;
  return narrow;
}

Specification Specification::narrowed_to(std::size_t rules) const {
  Specification narrow = *this;
  narrow.take_rules(other_rules.at(rules));
  narrow.other_rules.clear();
  narrow.scoring.reset();
  std::erase_if(narrow.tests, [&](const StoredTest& test) { return test.rules != rules; });
  for (StoredTest& test : narrow.tests) test.rules.reset();
  return narrow;
}

std::vector<ProgramFile> Specification::accepted() const { return programs_among(solutions, &Labelled::gives_answers); }

std::vector<ProgramFile> Specification::wrong() const { return programs_among(solutions, &Labelled::is_wrong); }

judge::Limits Specification::reference_limits() const {
  return {.seconds = reference_seconds.value_or(conventions.reference_time_factor * limits.seconds),
          .memory_mib = std::max<std::size_t>(limits.memory_mib, 1024),
          .output_mib = limits.output_mib,
          .takes_time_bonus = conventions.reference_takes_time_bonus && limits.takes_time_bonus};
}

std::string Specification::digest_of_inputs() const {
  return sha256(fmt::format("{} {}", is_input_guessed, input) + digest_of(generators, house) +
                digest_of(validators, house));
}

std::string Specification::digest() const {
  std::string all = fmt::format("{} {} {} {}\n", name, limits.seconds, limits.memory_mib, reference_limits().seconds) +
                    digest_of_inputs() + digest_of(rules(), house) + digest_of(std::vector{reference}, house) +
                    digest_of(accepted(), house);
  for (const TestRules& other : other_rules) all += digest_of(other, house);
  if (any_order != AnyOrder::no || house.function)
    all += fmt::format("{} {}", static_cast<int>(any_order), house.function ? house.function->entry().name : "");
  if (input.empty() && validators.empty()) all += statement;
  all += digest_of(voters, house);
  for (const Group* group : groups())
    all += fmt::format("\n{} {} {} {}", group->name, group->full_points(), group->require, joined(group->after, " "));
  for (const Labelled& solution : solutions) all += solution.hint;
  // Tests may be hundreds of megabytes, so their sizes and starts stand for them.
  for (const StoredTest& test : tests) {
    all += "\n" + test.name + joined(test.generator.arguments, "\t");
    for (const fs::path& file : {test.input, test.answer.value_or(""), test.generator.file}) {
      if (!file.empty()) all += std::to_string(fs::file_size(file)) + sha256(read_start(file, 1 << 16));
    }
  }
  return sha256(all);
}

}  // namespace rulefuzz
