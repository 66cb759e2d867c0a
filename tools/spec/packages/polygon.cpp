// A package of Codeforces' Polygon, with or without its generated tests. problem.xml says what each file is.
#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "tools/spec/packages/format.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::packages {
namespace {

using enum Verdict;

pugi::xml_document descriptor_in(const fs::path& folder) {
  const std::string text = decode_text(read_file(folder / "problem.xml", 16 * kMiB));
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_string(text.c_str(), pugi::parse_full);
  if (!parsed)
    throw InputError(
        located(folder / "problem.xml", Position{}.after(text.substr(0, parsed.offset)), parsed.description()));
  return document;
}

pugi::xml_node main_testset(const pugi::xml_document& document) {
  const pugi::xml_node judging = document.child("problem").child("judging");
  const pugi::xml_node named = judging.find_child_by_attribute("testset", "name", "tests");
  return named.empty() ? judging.child("testset") : named;
}

// Such as tests/%02d.a
std::string numbered(const std::string& pattern, std::size_t number) {
  const std::size_t start = pattern.find('%');
  const std::size_t end = pattern.find('d', start);
  if (end == std::string::npos) throw InputError("problem.xml has no number in the pattern '" + pattern + "'");
  const int width = std::min(9, number_in<int>(pattern.substr(start + 1, end - start - 1)).value_or(1));
  return pattern.substr(0, start) + fmt::format("{:0{}}", number, std::max(1, width)) + pattern.substr(end + 1);
}

ProgramFile program_in(const fs::path& folder, const pugi::xml_node& holder) {
  const pugi::xml_node source = holder.child("source");
  if (source.empty()) return {};
  return {.file = inside(folder, source.attribute("path").value()),
          .language = contains(source.attribute("type").value(), "pypy") ? "pypy" : "",
          .home = ""};
}

ProgramFile generator_for(const fs::path& folder, const pugi::xml_node& problem, const std::string& command) {
  const std::vector<std::string_view> words = words_of(command);
  for (const pugi::xml_node& executable : problem.child("files").child("executables")) {
    ProgramFile program = program_in(folder, executable);
    if (words.empty() || program.file.stem() != fs::path(words[0]).stem()) continue;
    program.arguments = {words.begin() + 1, words.end()};
    return program;
  }
  return {};
}

void read_tests(const fs::path& folder, const pugi::xml_node& problem, const pugi::xml_node& testset,
                Specification& spec) {
  std::vector<ProgramFile> commands;
  std::size_t number = 0;
  for (const pugi::xml_node& entry : testset.child("tests").children("test")) {
    StoredTest test{.name = numbered(testset.child_value("input-path-pattern"), ++number),
                    .is_sample = entry.attribute("sample").as_bool()};
    const fs::path answer = inside(folder, numbered(testset.child_value("answer-path-pattern"), number));
    // A generator of several tests writes files, and does not print.
    const ProgramFile generator = entry.attribute("from-file").empty()
                                      ? generator_for(folder, problem, entry.attribute("cmd").value())
                                      : ProgramFile{};
    if (!generator.empty()) commands.push_back(generator);
    if (fs::is_regular_file(answer)) test.answer = answer;
    if (fs::is_regular_file(inside(folder, test.name))) test.input = inside(folder, test.name);
    if (test.input.empty()) test.generator = generator;
    if (test.input.empty() && generator.empty()) {
      log::warning("{} is passed over: the package does not hold it, and no generator prints it", test.name);
    } else {
      spec.tests.push_back(test);
    }
  }
  // A script mostly goes from small tests to large, so these are spread over it.
  for (std::size_t i = 0; i < commands.size(); i += 1 + (commands.size() - 1) / kMostGenerators)
    spec.generators.push_back(commands[i]);
}

// The standard ones that only compare words need no build, and no testlib.h.
void read_checker(const fs::path& folder, const pugi::xml_node& checker, Specification& spec) {
  const std::string name = replaced(replaced(checker.attribute("name").value(), "std::", ""), ".cpp", "");
  const std::map<std::string, double> errors{{"rcmp4", 1e-4}, {"rcmp6", 1e-6}, {"rcmp9", 1e-9}};
  if (errors.contains(name)) spec.tolerance = Tolerance{errors.at(name)};
  spec.ignores_case = is_one_of(name, "yesno nyesno");
  if (!spec.tolerance && !spec.ignores_case && !is_one_of(name, "wcmp ncmp hcmp icmp"))
    spec.checker = program_in(folder, checker);
}

void read_solutions(const fs::path& folder, const pugi::xml_node& solutions, Specification& spec) {
  const std::map<std::string, Labelled> by_tag{
      {"main", {}},
      {"accepted", {}},
      {"rejected", rejected({})},
      {"wrong-answer", {{}, "wrong_answer", {WA}}},
      {"presentation-error", {{}, "wrong_answer", {WA}}},
      {"time-limit-exceeded", {{}, "time_limit_exceeded", {TLE}}},
      {"memory-limit-exceeded", {{}, "memory_limit_exceeded", {MLE}}},
      {"time-limit-exceeded-or-accepted", {{}, "time_limit_exceeded_or_accepted", {AC, TLE}}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {{}, "time_or_memory_limit_exceeded", {TLE, MLE}}},
      {"failed", {{}, "run_time_error", {RE}}}};
  for (const pugi::xml_node& entry : solutions.children("solution")) {
    const auto known = by_tag.find(entry.attribute("tag").value());
    if (known == by_tag.end()) continue;
    spec.solutions.emplace_back(known->second).program = program_in(folder, entry);
    if (known->first == "main") spec.reference = spec.solutions.back().program;
  }
}

void read_polygon(const fs::path& folder, Specification& spec) {
  const pugi::xml_document document = descriptor_in(folder);
  const pugi::xml_node problem = document.child("problem");
  const pugi::xml_node assets = problem.child("assets");
  const pugi::xml_node testset = main_testset(document);
  if (!assets.child("interactor").empty()) refuse(folder, kIsInteractive);
  if (problem.child("judging").attribute("run-count").as_int(1) > 1)
    refuse(folder, "runs each solution twice, which rulefuzz cannot do");
  if (testset.empty()) refuse(folder, "has no testset in problem.xml");
  spec.title = problem.child("names").child("name").attribute("value").as_string(spec.title.c_str());
  spec.limits = {.seconds = std::clamp(testset.child("time-limit").text().as_double(2000) / 1000, 0.01, 3600.0),
                 .memory_mib = std::clamp<std::size_t>(
                     testset.child("memory-limit").text().as_ullong(256 * kMiB) / kMiB, 1, 1 << 20),
                 .output_mib = 64,
                 .takes_time_bonus = false,
                 .takes_memory_bonus = false};
  spec.house.takes_any_main_class = true;
  spec.compare = Compare::tokens;
  for (const pugi::xml_node& resource : problem.child("files").child("resources")) {
    const fs::path file = inside(folder, resource.attribute("path").value());
    if (!resource.attribute("for-types").empty())
      refuse(folder, "builds solutions with a grader of its own, which rulefuzz cannot do");
    if (file.extension() == ".h") supply_header_file(file, spec);
  }
  for (const pugi::xml_node& validator : assets.child("validators"))
    spec.validators.push_back(program_in(folder, validator));
  std::erase_if(spec.validators, [](const ProgramFile& one) { return one.empty(); });
  read_checker(folder, assets.child("checker"), spec);
  read_solutions(folder, assets.child("solutions"), spec);
  read_tests(folder, problem, testset, spec);
}

bool is_polygon(const fs::path& folder) { return fs::is_regular_file(folder / "problem.xml"); }

// Elsewhere than in the package, the folder gets a copy of problem.xml that lists the new tests too.
fs::path add_polygon_test(const Specification& package, const NewTest& test, const fs::path& folder) {
  const pugi::xml_document document = descriptor_in(is_polygon(folder) ? folder : package.origin.folder);
  const pugi::xml_node testset = main_testset(document);
  pugi::xml_node tests = testset.child("tests");
  tests.append_child("test").append_attribute("method") = "manual";
  const std::size_t number = tests.select_nodes("test").size();
  testset.child("test-count").text() = number;
  fs::path input = inside(folder, numbered(testset.child_value("input-path-pattern"), number));
  add_files(folder, {{inside(folder, numbered(testset.child_value("answer-path-pattern"), number)), test.answer},
                     {input, test.input}});
  std::ostringstream text;
  document.save(text, "    ");
  replace_file(folder / "problem.xml", text.str());
  return input;
}

}  // namespace

Format polygon_format() { return {"Polygon", is_polygon, read_polygon, add_polygon_test}; }

}  // namespace rulefuzz::packages
