// A package of Codeforces' Polygon, with or without its generated tests. problem.xml says what each file is.
#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "tools/spec/packages/format.hpp"
#include "tools/spec/vocabulary.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::packages {
namespace {

using enum Verdict;

// The attributes and the children of each element that bears on a verdict, by the element's name.
const std::map<std::string_view, Vocabulary> kElements{
    {"problem",
     {.honoured = "judging files assets",
      .harmless = "revision short-name url names statements tutorials properties stresses tags documents materials"}},
    {"judging",
     {.honoured = "testset run-count input-file output-file",
      .harmless = "cpu-name cpu-speed treat-points-from-checker-as-percent"}},
    {"testset",
     {.honoured = "name time-limit memory-limit input-path-pattern answer-path-pattern tests groups",
      .harmless = "test-count output-path-pattern"}},
    {"tests", {.honoured = "test"}},
    {"test", {.honoured = "cmd from-file group sample points", .harmless = "method description"}},
    {"files", {.honoured = "resources executables", .harmless = "attachments"}},
    {"assets",
     {.honoured = "checker interactor validators validator solutions", .harmless = "programs", .refused = "scorer"}},
    {"solutions", {.honoured = "solution"}},
    {"solution", {.honoured = "tag source", .harmless = "binary note"}}};

void account_for_element(const pugi::xml_node& element, const fs::path& file, Specification& spec) {
  const auto known = kElements.find(element.name());
  if (known == kElements.end()) return;
  std::vector<std::string> names;
  for (const pugi::xml_attribute& attribute : element.attributes()) names.emplace_back(attribute.name());
  for (const pugi::xml_node& child : element.children()) {
    if (child.type() == pugi::node_element) names.emplace_back(child.name());
  }
  account_for(names, known->second, fmt::format("<{}> of {}", element.name(), file.string()), spec);
  for (const pugi::xml_node& child : element.children()) {
    if (is_one_of(child.name(), known->second.honoured)) account_for_element(child, file, spec);
  }
}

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

// The validator is told a test's set and group.
TestRules rules_for(const pugi::xml_node& testset, const pugi::xml_node& test, TestRules rules) {
  for (ProgramFile& validator : rules.validators) {
    validator.arguments = {"--testset", testset.attribute("name").as_string("tests")};
    if (const std::string group = test.attribute("group").value(); !group.empty())
      judge::append(validator.arguments, {"--group", group});
  }
  return rules;
}

std::vector<RuledTest> tests_of(const fs::path& folder, const pugi::xml_node& testset, const TestRules& rules) {
  std::vector<RuledTest> tests;
  for (const pugi::xml_node& entry : testset.child("tests").children("test")) {
    const std::size_t number = tests.size() + 1;
    StoredTest test{.name = numbered(testset.child_value("input-path-pattern"), number),
                    .generator = generator_for(folder, testset.parent().parent(), entry.attribute("cmd").value()),
                    .is_sample = entry.attribute("sample").as_bool(),
                    .written_file = entry.attribute("from-file").value()};
    const fs::path answer = inside(folder, numbered(testset.child_value("answer-path-pattern"), number));
    if (fs::is_regular_file(answer)) test.answer = answer;
    if (fs::is_regular_file(inside(folder, test.name))) test.input = inside(folder, test.name);
    if (test.input.empty() && test.generator.empty())
      refuse(folder, "lists the test " + test.name + ", but neither holds it nor has a generator for it");
    tests.push_back({test, rules_for(testset, entry, rules)});
  }
  return tests;
}

// A group that is complete earns its own points, or else the sum of its tests'.
void follow_policy(const pugi::xml_node& policy, Group& group) {
  for (const pugi::xml_node& dependency : policy.child("dependencies"))
    group.after.emplace_back(dependency.attribute("group").value());
  if (std::string_view(policy.attribute("points-policy").value()) != "complete-group") return;
  group.points = policy.attribute("points").as_double(group.full_points());
  group.earns = Group::Earns::all_or_nothing;
}

// Nothing where no test earns points.
std::optional<Group> scoring_of(const pugi::xml_node& testset, const std::vector<RuledTest>& tests,
                                const std::vector<std::size_t>& places, Specification& spec) {
  Group whole{.earns = Group::Earns::sum};
  std::size_t number = 0;
  for (const pugi::xml_node& entry : testset.child("tests").children("test")) {
    const std::string name = entry.attribute("group").as_string("tests");
    auto group = std::ranges::find(whole.parts, name, &Group::name);
    if (group == whole.parts.end()) group = whole.parts.insert(group, {.name = name, .earns = Group::Earns::sum});
    group->parts.push_back({.points = entry.attribute("points").as_double(), .test = places[number]});
    group->is_listed = group->is_listed || !tests[number].test.is_sample;
    group->rules = spec.place_of(tests[number].rules);
    group->last_test = tests[number++].test.name;
  }
  for (Group& group : whole.parts) {
    follow_policy(testset.child("groups").find_child_by_attribute("name", group.name.c_str()), group);
    group.is_listed = group.is_listed || group.full_points() > 0;
  }
  return whole.full_points() > 0 ? std::optional(std::move(whole)) : std::nullopt;
}

void read_tests(const fs::path& folder, const pugi::xml_node& main, Specification& spec) {
  std::vector<RuledTest> tests = tests_of(folder, main, spec.rules());
  const TestRules own = tests.empty() ? rules_for(main, {}, spec.rules()) : rules_of_the_largest(tests);
  std::vector<ProgramFile> commands;
  for (const RuledTest& one : tests) {
    if (!one.test.generator.empty() && one.test.written_file.empty()) commands.push_back(one.test.generator);
  }
  spec.generators = spread_over(commands);
  spec.scoring = scoring_of(main, tests, take_tests(tests, own, spec), spec);
  const std::string last_of_the_main_set = spec.origin.last_test_of_its_rules;
  for (const pugi::xml_node& other : main.parent().children("testset")) {
    if (other == main) continue;
    const auto is_alike = [&](const char* limit) {
      return std::string_view(other.child_value(limit)) == main.child_value(limit);
    };
    if (is_alike("time-limit") && is_alike("memory-limit")) {
      take_tests(tests_of(folder, other, own), own, spec);
    } else {
      spec.remark(
          fmt::format("the test set {} has limits of its own, and is not run", other.attribute("name").value()));
    }
  }
  spec.origin.last_test_of_its_rules = last_of_the_main_set;
  for (StoredTest& test : spec.tests) {
    if (!test.input.empty()) test.generator = {};
  }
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
    if (known == by_tag.end()) {
      account_for({entry.attribute("tag").value()}, {.harmless = "do-not-run"},
                  "the tags of " + (folder / "problem.xml").string(), spec);
      continue;
    }
    spec.solutions.emplace_back(known->second).program = program_in(folder, entry);
    if (known->first == "main") spec.reference = spec.solutions.back().program;
  }
}

void read_polygon(const fs::path& folder, Specification& spec) {
  const pugi::xml_document document = descriptor_in(folder);
  const pugi::xml_node problem = document.child("problem");
  const pugi::xml_node assets = problem.child("assets");
  const pugi::xml_node testset = main_testset(document);
  if (problem.child("judging").attribute("run-count").as_int(1) > 1)
    refuse(folder, "runs each solution twice, which rulefuzz cannot do");
  if (testset.empty()) refuse(folder, "has no testset in problem.xml");
  account_for_element(problem, folder / "problem.xml", spec);
  for (const char* stream : {"input-file", "output-file"}) {
    const std::string name = problem.child("judging").attribute(stream).value();
    if (!is_one_of(name, "stdin stdout") && !name.empty())
      spec.remark("solutions use the file " + name +
                  " on this judge; here a file that they open stands for the standard stream");
  }
  spec.title = problem.child("names").child("name").attribute("value").as_string(spec.title.c_str());
  spec.limits = {.seconds = std::clamp(testset.child("time-limit").text().as_double(2000) / 1000, 0.01, 3600.0),
                 .memory_mib = std::clamp<std::size_t>(
                     testset.child("memory-limit").text().as_ullong(256 * kMiB) / kMiB, 1, 1 << 20),
                 .output_mib = 64,
                 .takes_time_bonus = false,
                 .takes_memory_bonus = false};
  spec.house.takes_any_main_class = true;
  spec.house.offers_pypy = true;
  spec.compare = Compare::tokens;
  for (const pugi::xml_node& resource : problem.child("files").child("resources")) {
    const fs::path file = inside(folder, resource.attribute("path").value());
    if (!resource.attribute("for-types").empty())
      refuse(folder, "builds solutions with a grader of its own, which rulefuzz cannot do");
    if (file.extension() == ".h") supply_header_file(file, spec);
  }
  for (const pugi::xml_node& validator : assets.child("validators"))
    spec.validators.push_back(program_in(folder, validator));
  spec.validators.push_back(program_in(folder, assets.child("validator")));  // As older packages have it.
  std::erase_if(spec.validators, [](const ProgramFile& one) { return one.empty(); });
  read_checker(folder, assets.child("checker"), spec);
  spec.interactor = program_in(folder, assets.child("interactor"));
  spec.conventions.compares_what_the_interactor_writes = true;
  read_solutions(folder, assets.child("solutions"), spec);
  read_tests(folder, testset, spec);
}

bool is_polygon(const fs::path& folder) { return fs::is_regular_file(folder / "problem.xml"); }

// Elsewhere than in the package, the folder gets a copy of problem.xml that lists the new tests too.
Addition plan_polygon_test(const Specification& package, const NewTest& test, const fs::path& folder) {
  const pugi::xml_document document = descriptor_in(is_polygon(folder) ? folder : package.origin.folder);
  const pugi::xml_node testset = main_testset(document);
  const auto name_of = [&](const char* pattern, std::size_t number) {
    return numbered(testset.child_value(pattern), number);
  };
  pugi::xml_node tests = testset.child("tests");
  std::string group;
  std::size_t number = 1;
  for (const pugi::xml_node& entry : tests.children("test")) {
    if (name_of("input-path-pattern", number++) == package.origin.last_test_of_its_rules)
      group = entry.attribute("group").value();
  }
  pugi::xml_node added = tests.append_child("test");
  if (!group.empty()) added.append_attribute("group") = group.c_str();
  added.append_attribute("method") = "manual";
  testset.child("test-count").text() = number;
  if (document.first_child().type() == pugi::node_declaration)
    document.first_child().attribute("encoding").set_value("utf-8");
  std::ostringstream text;
  document.save(text, "    ");
  return {{{inside(folder, name_of("answer-path-pattern", number)), test.answer},
           {inside(folder, name_of("input-path-pattern", number)), test.input}},
          {{folder / "problem.xml", text.str()}}};
}

}  // namespace

Format polygon_format() { return {"Polygon", is_polygon, read_polygon, plan_polygon_test}; }

}  // namespace rulefuzz::packages
