// A problem of Library Checker: info.toml, with gen/, sol/, verifier.cpp and checker.cpp.
#include <fmt/core.h>

#include "tools/spec/packages/format.hpp"
#include "tools/spec/vocabulary.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::packages {
namespace {

using enum Verdict;

constexpr std::size_t kMostTests = 10000;

Labelled labelled(const ProgramFile& program, const Settings& entry) {
  // Its own tool limits only the time, so a slow solution may run out of memory first.
  const std::map<std::string, Labelled> by_expectation{{"", {program}},
                                                       {"AC", {program}},
                                                       {"WA", {program, "wrong_answer", {WA}}},
                                                       {"TLE", {program, "time_limit_exceeded", {TLE, MLE}}},
                                                       {"RE", {program, "run_time_error", {RE, MLE, OLE}}}};
  const auto known = by_expectation.find(entry.text("expect").value_or(""));
  if (known == by_expectation.end()) entry.reject("expect", "must be WA, TLE or RE");
  Labelled solution = entry.flag("wrong").value_or(false) ? rejected(program) : known->second;
  std::set<Verdict>& allowed = solution.is_right() ? solution.earns : solution.passes_over;
  if (entry.flag("allow_wa").value_or(false)) allowed.insert(WA);
  if (entry.flag("allow_tle").value_or(false)) allowed.insert(TLE);
  if (entry.flag("allow_re").value_or(false)) allowed.insert({RE, MLE, OLE});
  return solution;
}

void read_tests(const Settings& entry, const ProgramFile& source, Specification& spec) {
  const bool is_stored = source.file.extension() == ".in";
  const auto count = static_cast<int>(entry.number("number", 0, 1000).value_or(1));
  if (spec.tests.size() + count > kMostTests) entry.reject("number", "makes more than 10,000 tests in all");
  for (int i = 0; i < count; ++i) {
    StoredTest test{.name = fmt::format("{}_{:02}", source.file.stem().string(), i),
                    .is_sample = source.file.stem() == "example"};
    if (is_stored) test.input = source.file.parent_path() / (test.name + ".in");
    if (is_stored && !fs::is_regular_file(test.input))
      entry.reject("number", "counts " + test.input.string() + ", which does not exist");
    if (!is_stored) (test.generator = source).arguments = {std::to_string(i)};
    spec.tests.push_back(test);
  }
  // One that makes a single test mostly ignores its seed.
  if (!is_stored && count > 1) spec.generators.push_back(source);
}

void read_library_checker(const fs::path& folder, Specification& spec) {
  const Settings info(decode_text(read_file(folder / "info.toml", kMiB)), folder / "info.toml");
  const auto account = [&](const Settings& table, const Vocabulary& known) {
    account_for(table.keys(), known, folder / "info.toml", spec);
  };
  account(info, {.honoured = "timelimit params solutions tests checker verifier", .harmless = "title forum"});
  spec.title = info.text("title").value_or(spec.title);
  take_statement(folder / "task.md", spec);
  spec.limits = {.seconds = info.number("timelimit", 0.01, 3600).value_or(5),
                 .memory_mib = 1024,
                 .output_mib = 256,
                 .takes_time_bonus = false,
                 .takes_memory_bonus = false};
  spec.compare = Compare::tokens;
  // Problems include each other's files, and those in common/.
  const std::optional<fs::path> testlib = upward(folder, "common/testlib.h");
  const fs::path home = testlib ? testlib->parent_path().parent_path() : folder;
  if (testlib) {
    for (const fs::path& header : entries_of(testlib->parent_path())) supply_header_file(header, spec);
  }
  std::string parameters;
  if (std::ranges::count(info.keys(), "params") > 0) {
    const Settings table = info.table("params");
    for (const std::string& name : table.keys()) parameters += "#define " + name + " " + table.literal(name) + "\n";
  }
  supply_header("params.h", parameters, spec);

  const auto program = [&](const std::string& name) { return ProgramFile{.file = inside(folder, name), .home = home}; };
  if (const auto named = info.text("verifier"); named || fs::exists(folder / "verifier.cpp"))
    spec.validators = {program(named.value_or("verifier.cpp"))};
  if (const auto named = info.text("checker"); named || fs::exists(folder / "checker.cpp"))
    spec.checker = program(named.value_or("checker.cpp"));
  if (!fs::exists(folder / "sol/correct.cpp")) refuse(folder, "has no sol/correct.cpp to give the right answers");
  spec.solutions = {{spec.reference = program("sol/correct.cpp")}};
  for (const Settings& entry : info.tables("solutions")) {
    account(entry, {.honoured = "name expect wrong allow_wa allow_tle allow_re function"});
    // Such a solution is a function for the site's own grader, and no program.
    if (!entry.flag("function").value_or(false))
      spec.solutions.push_back(labelled(program("sol/" + entry.text("name").value_or("")), entry));
  }
  for (const Settings& entry : info.tables("tests")) {
    account(entry, {.honoured = "name number"});
    read_tests(entry, program("gen/" + entry.text("name").value_or("")), spec);
  }
}

bool is_library_checker(const fs::path& folder) {
  return fs::is_regular_file(folder / "info.toml") && fs::is_directory(folder / "sol");
}

// The rest of info.toml stays as it is written, whether its tests are tables or one list.
std::string with_test_listed(const std::string& info, const std::string& name, const fs::path& file) {
  std::vector<std::string> ways{fmt::format("{}\n[[tests]]\n    name = \"{}\"\n    number = 1\n", info, name)};
  for (const std::string_view line : lines_of(info)) {
    const std::size_t bracket = line.find('[');
    if (!replaced(std::string(line), " ", "").starts_with("tests=[")) continue;
    ways.push_back(std::string(info).insert(line.data() - info.data() + bracket + 1,
                                            fmt::format("{{ name = \"{}\", number = 1 }}, ", name)));
  }
  for (const std::string& text : ways) {
    try {
      const auto is_new = [&](const Settings& entry) { return entry.text("name") == name; };
      if (std::ranges::any_of(Settings(text, file).tables("tests"), is_new)) return text;
    } catch (const InputError& error) {
      log::debug("{}", error.what());
    }
  }
  refuse(file, "lists its tests in a way that rulefuzz cannot add to");
}

Addition plan_library_checker_test(const Specification& /*package*/, const NewTest& test, const fs::path& folder) {
  const NewFiles files = first_free([&](std::size_t number) {
    return NewFiles{{folder / "gen" / fmt::format("rulefuzz{}_00.in", number), test.input}};
  });
  const fs::path list = folder / "info.toml";
  const std::string info = fs::exists(list) ? to_utf8(read_file(list)) : "";
  return {files, {{list, with_test_listed(info, replaced(files.back().first.filename(), "_00", ""), list)}}};
}

}  // namespace

Format library_checker_format() {
  return {"Library Checker", is_library_checker, read_library_checker, plan_library_checker_test};
}

}  // namespace rulefuzz::packages
