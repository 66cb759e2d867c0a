#include "tools/spec/stored_suite.hpp"

#include <algorithm>

#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz {
namespace {

// None if the file is no input.
std::vector<std::string> names_beside(const fs::path& input) {
  const std::string name = input.filename();
  const std::string stem = input.stem();
  if (input.extension() == ".in") return {stem + ".out", stem + ".ans", stem + ".a", stem + ".sol"};
  if (name.ends_with(".in.txt")) return {replaced(name, ".in.txt", ".out.txt"), replaced(name, ".in.txt", ".ans.txt")};
  if (name.starts_with("input") && input.extension() == ".txt") return {"output" + name.substr(5)};
  // Polygon writes 01 and 01.a.
  if (name.find_first_not_of("0123456789") == std::string::npos) return {name + ".a"};
  return {};
}

// The paths that an input's answer may have, in lower case: beside it, or in the twin of a folder of inputs.
std::vector<std::string> answer_names(const fs::path& input) {
  const fs::path folder = input.parent_path();
  std::vector<std::string> names = names_beside(input);
  std::vector<std::string> paths;
  std::ranges::transform(names, std::back_inserter(paths), [&](const std::string& name) { return folder / name; });
  if (!is_one_of(folder.filename().string(), "in input inputs") || (names.empty() && input.extension() != ".txt"))
    return paths;
  names.push_back(input.filename());
  for (const char* twin : {"out", "output", "outputs", "ans"}) {
    for (const std::string& name : names) paths.push_back(folder.parent_path() / twin / name);
  }
  return paths;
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
    const bool is_an_answer = is_one_of(lower_case(file.parent_path().filename()), "out output outputs ans") &&
                              file.parent_path() != folder && !file.has_extension();
    if (names.empty() || is_an_answer || is_clutter(file) || !fs::is_regular_file(file)) continue;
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
