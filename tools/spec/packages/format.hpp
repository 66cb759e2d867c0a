// What each format of package offers, and what their readers share.
#pragma once

#include "tools/spec/packages/links.hpp"
#include "tools/spec/packages/packages.hpp"

namespace rulefuzz::packages {

using NewFiles = std::vector<std::pair<fs::path, std::string>>;

/// What adds one test to a package. The package opens after each of these writes.
struct Addition {
  NewFiles files;                                             // In the order of writing. The input is the last.
  std::optional<std::pair<fs::path, std::string>> list = {};  // The package's list of tests, written anew.
};

struct Format {
  std::string name;
  bool (*is_in)(const fs::path& folder);
  /// Fills in a specification that has its name and its package's folder.
  void (*read)(const fs::path& folder, Specification& spec);
  Addition (*plan_test)(const Specification& package, const NewTest& test, const fs::path& folder);
};

/// Each is built, which takes seconds.
inline constexpr std::size_t kMostGenerators = 6;

Format kattis_format();
Format testcase_format();
Format library_checker_format();
Format polygon_format();
std::vector<Format> formats();

[[noreturn]] void refuse(const fs::path& folder, const std::string& why);

/// A path that the package's own settings name. Throws InputError if it leads outside.
fs::path inside(const fs::path& folder, const std::string& name);
/// The first `relative` in the folder or those above it.
std::optional<fs::path> upward(const fs::path& folder, const fs::path& relative);
/// Makes a header available to all the package's programs.
void supply_header(const std::string& name, const std::string& text, Specification& spec);
void supply_header_file(const fs::path& file, Specification& spec);
/// The files of the lowest number that no other file is in the way of.
NewFiles first_free(const std::function<NewFiles(std::size_t number)>& files_numbered);
/// As many as are built. A script mostly goes from small tests to large, so they are spread over it.
std::vector<ProgramFile> spread_over(const std::vector<ProgramFile>& commands);

struct RuledTest {
  StoredTest test;
  TestRules rules;
};
/// Those of the last group among the ones with the largest tests, which is mostly the one with no further constraints.
TestRules rules_of_the_largest(const std::vector<RuledTest>& tests);
/// `own` become the rules of fresh cases. A file that groups share, and compare alike, is run once. Returns each test's
/// place among the problem's.
std::vector<std::size_t> take_tests(const std::vector<RuledTest>& tests, const TestRules& own, Specification& spec);
void take_statement(const fs::path& file, Specification& spec);

}  // namespace rulefuzz::packages
