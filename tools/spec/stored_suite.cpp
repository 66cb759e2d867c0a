#include "tools/spec/stored_suite.hpp"

#include <algorithm>

#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz {
namespace {

// The names that an input's answer may have, in lower case. None if the file is no input.
std::vector<std::string> answer_names(const std::string& file) {
  const fs::path path(file);
  const std::string name = path.filename();
  const std::string stem = path.parent_path() / path.stem();
  if (path.extension() == ".in") return {stem + ".out", stem + ".ans", stem + ".a", stem + ".sol"};
  if (name.ends_with(".in.txt")) return {replaced(file, ".in.txt", ".out.txt"), replaced(file, ".in.txt", ".ans.txt")};
  if (name.starts_with("input") && path.extension() == ".txt") {
    const fs::path answer = "output" + name.substr(5);
    return {path.parent_path() / answer, path.parent_path().parent_path() / "output" / answer};
  }
  // Polygon writes 01 and 01.a.
  if (name.find_first_not_of("0123456789") == std::string::npos) return {file + ".a"};
  return {};
}

}  // namespace

std::optional<fs::path> answer_beside(const fs::path& input) {
  for (const fs::path name : answer_names(input)) {
    if (fs::is_regular_file(name)) return name;
  }
  return std::nullopt;
}

std::vector<TestFiles> tests_below(const fs::path& folder) {
  const std::vector<fs::path> files = files_below(folder, [](const fs::path& path) {
    return is_clutter(path) || path.filename().string().starts_with("invalid_");
  });
  std::map<std::string, fs::path> by_lower_name;
  for (const fs::path& file : files) by_lower_name[lower_case(file)] = file;
  std::vector<TestFiles> tests;
  for (const fs::path& file : files) {
    const std::vector<std::string> names = answer_names(lower_case(file));
    if (names.empty() || is_clutter(file) || !fs::is_regular_file(file)) continue;
    TestFiles& test = tests.emplace_back(TestFiles{file.lexically_relative(folder), file, std::nullopt});
    const auto name =
        std::ranges::find_if(names, [&](const std::string& wanted) { return by_lower_name.contains(wanted); });
    if (name != names.end()) test.answer = by_lower_name[*name];
  }
  return tests;
}

StoredSuite::StoredSuite(const fs::path& path) : path_(path) {
  if (!fs::exists(path)) throw InputError("cannot read " + path.string() + ": no such file or folder");
  std::vector<fs::path> archives{path};
  if (fs::is_directory(path)) {
    tests = tests_below(path);
    archives = files_below(path, [](const fs::path&) { return true; });
    std::erase_if(archives, [](const fs::path& file) { return lower_extension(file) != ".zip"; });
  }
  if (tests.empty() && archives.size() == 1) {
    unzip(archives[0], unpacked_.emplace().path());
    tests = tests_below(unpacked_->path());
  }
  if (tests.empty()) throw InputError(path.string() + " holds no test input, such as 1.in");
}

}  // namespace rulefuzz
