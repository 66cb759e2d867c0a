// Adds tests to a package. An addition that was cut short is finished by the next.
#include "tools/spec/packages/format.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::packages {
namespace {

bool is_written(const NewFiles::value_type& file) {
  const auto& [path, text] = file;
  return fs::is_regular_file(fs::symlink_status(path)) && fs::file_size(path) == text.size() && read_file(path) == text;
}

bool is_in_the_way(const NewFiles::value_type& file) {
  return fs::exists(fs::symlink_status(file.first)) && !is_written(file);
}

// In a package, only those that it lists count.
std::vector<fs::path> inputs_in(const fs::path& folder, const Specification& package) {
  std::vector<fs::path> inputs;
  if (std::error_code error; fs::equivalent(folder, package.origin.folder, error)) {
    std::ranges::transform(package.tests, std::back_inserter(inputs), &StoredTest::input);
    return inputs;
  }
  inputs = files_below(folder, is_clutter);
  std::erase_if(inputs, [](const fs::path& file) { return is_one_of(file.extension().string(), ".ans .out .a"); });
  return inputs;
}

void carry_out(const Addition& addition, const fs::path& folder) {
  for (const auto& file : addition.files) {
    if (is_in_the_way(file)) refuse(file.first, "is in the way, and the package does not list it");
    require_inside(folder, file.first);
  }
  for (const auto& [file, text] : addition.files) replace_file(file, text);
  if (addition.list) replace_file(addition.list->first, addition.list->second);
}

}  // namespace

NewFiles first_free(const std::function<NewFiles(std::size_t number)>& files_numbered) {
  for (std::size_t number = 1;; ++number) {
    if (NewFiles files = files_numbered(number); std::ranges::none_of(files, is_in_the_way)) return files;
  }
}

std::vector<fs::path> add_tests(const Specification& package, const std::vector<NewTest>& tests,
                                const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) refuse(folder, "is no folder; tests cannot be added to a zip");
  require_settings_inside(folder);
  std::set<std::uintmax_t> sizes;
  for (const NewTest& test : tests) sizes.insert(test.input.size());
  std::set<std::string> known;
  for (const fs::path& file : inputs_in(folder, package)) {
    if (std::error_code error; sizes.contains(fs::file_size(file, error))) known.insert(sha256(read_file(file)));
  }
  const std::vector<Format> all = formats();
  const Format& format = *std::ranges::find(all, package.origin.format, &Format::name);
  std::vector<fs::path> added;
  for (const bool only_finishes : {true, false}) {
    for (const NewTest& test : tests) {
      if (known.contains(sha256(test.input)) || (!only_finishes && !test.is_sure)) continue;
      const Addition addition = format.plan_test(package, test, folder);
      if (only_finishes && !is_written(addition.files.front())) continue;
      if (!test.is_sure && !is_written(addition.files.back())) continue;
      carry_out(addition, folder);
      known.insert(sha256(test.input));
      added.push_back(addition.files.back().first);
    }
  }
  return added;
}

}  // namespace rulefuzz::packages
