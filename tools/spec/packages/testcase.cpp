// A problem's folder in testcase.ac's repository. The names of its files say what they are.
#include "tools/spec/packages/format.hpp"
#include "tools/spec/packages/yaml.hpp"
#include "tools/spec/vocabulary.hpp"

namespace rulefuzz::packages {
namespace {

void add_fixed_test(const fs::path& file, Specification& spec) {
  std::string answer = file.filename();
  const std::size_t ending = answer.find(".in");
  const bool has_answer =
      ending != std::string::npos && fs::is_regular_file(file.parent_path() / answer.replace(ending, 3, ".out"));
  spec.tests.push_back({.name = file.filename(),
                        .input = file,
                        .answer = has_answer ? std::optional(file.parent_path() / answer) : std::nullopt,
                        .is_sample = answer.starts_with("sample")});
}

void read_file_by_name(const fs::path& file, const YamlFile& yaml, Specification& spec) {
  const std::string name = file.filename();
  const ProgramFile program{.file = file, .language = yaml.text({"codes", name}) == "pypy3" ? "pypy" : "", .home = ""};
  if (contains(name, ".out")) return;
  if (name.starts_with("correct")) {
    spec.solutions.push_back({program});
  } else if (name.starts_with("rejected")) {
    spec.solutions.push_back(rejected(program));
  } else if (name.starts_with("generator")) {
    spec.generators.push_back(program);
  } else if (name.starts_with("singlegen")) {
    const fs::path answer = file.string() + ".out";
    spec.tests.push_back({name, "", fs::is_regular_file(answer) ? std::optional(answer) : std::nullopt, program});
  } else if (name == "validator.cpp") {
    spec.validators.push_back(program);
  } else if (name == "checker.cpp") {
    spec.checker = program;
  } else if (name == "interactor.cpp") {
    spec.interactor = program;
  } else if (name.starts_with("testcase") || contains(name, ".in")) {
    add_fixed_test(file, spec);
  } else {
    account_for({name}, {.harmless = "metadata.yaml"}, file.parent_path(), spec);
  }
}

void read_testcase(const fs::path& folder, Specification& spec) {
  const YamlFile yaml(folder / "metadata.yaml");
  account_for(yaml.keys(),
              {.honoured = "timeLimitMs memoryLimitMb isSpecialJudge outputOnly codes externalLink",
               .harmless = "title authors"},
              folder / "metadata.yaml", spec);
  if (!yaml.text({"title"}).empty()) spec.title = yaml.text({"title"});
  take_statement(folder / "description.md", spec);
  spec.limits.seconds = yaml.number({"timeLimitMs"}, 3600000).value_or(2000) / 1000;
  spec.limits.memory_mib = static_cast<std::size_t>(yaml.number({"memoryLimitMb"}, 1 << 20).value_or(256));
  spec.limits.output_mib = 64;
  // Only Baekjoon's problems give slower languages more.
  const std::string link = yaml.text({"externalLink"});
  spec.limits.takes_time_bonus = spec.limits.takes_memory_bonus =
      link.empty() || contains(link, "acmicpc.net") || fs::canonical(folder).parent_path().filename() == "boj";
  spec.house.standard = "-std=gnu++23";
  spec.house.offers_older_standard = true;
  spec.house.offers_pypy = true;
  if (const auto testlib = upward(folder, "third_party/testlib/testlib.h")) supply_header_file(*testlib, spec);
  for (const std::string& name : names_in(folder)) {
    if (fs::is_regular_file(folder / name)) read_file_by_name(folder / name, yaml, spec);
  }
  std::ranges::stable_sort(spec.tests, {},
                           [](const StoredTest& test) { return std::pair(!test.is_sample, test.input.empty()); });
  if (yaml.flag({"outputOnly"})) spec.tests = {{"no input"}};
  if (yaml.flag({"isSpecialJudge"})) spec.conventions.needs_checker = "metadata.yaml has isSpecialJudge";
}

bool is_testcase(const fs::path& folder) {
  if (!fs::is_directory(folder)) return false;
  const auto holds = [entries = entries_of(folder)](std::string_view start) {
    return std::ranges::any_of(entries,
                               [&](const fs::path& file) { return file.filename().string().starts_with(start); });
  };
  return holds("metadata.yaml") || (holds("correct") && (holds("validator.cpp") || holds("generator")));
}

Addition plan_testcase_test(const Specification& /*package*/, const NewTest& test, const fs::path& folder) {
  return {first_free([&](std::size_t number) {
    const std::string base = folder / ("testcase_rulefuzz_" + std::to_string(number));
    return NewFiles{{base + ".out", test.answer}, {base + ".in", test.input}};
  })};
}

}  // namespace

Format testcase_format() { return {"testcase.ac", is_testcase, read_testcase, plan_testcase_test}; }

}  // namespace rulefuzz::packages
