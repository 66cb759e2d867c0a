#include "tools/spec/editor_file.hpp"

#include "tools/spec/stored_suite.hpp"
#include "tools/spec/vocabulary.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/json.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

std::vector<fs::path> prob_files_in(const fs::path& folder) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, [](const fs::path& file) { return lower_extension(file) != ".prob"; });
  return files;
}

void read_prob(const fs::path& file, const std::function<void(const Json&)>& read) {
  try {
    read(parse_json(decode_text(read_file(file))));
  } catch (const Json::exception& error) {
    throw InputError(file.string() + " is not a test file of the editor's: " + error.what());
  }
}

// The editor stores an absolute path, which no longer fits once the folder has moved.
fs::path checker_named_in(const fs::path& file, const std::string& name) {
  const fs::path given = replaced(name, "\\", "/");
  const fs::path folder = file.parent_path();
  for (const fs::path& path : {folder / given, folder / ".." / given, folder / ".." / given.filename()}) {
    if (fs::is_regular_file(path)) return path.lexically_normal();
  }
  return folder / given;
}

}  // namespace

std::optional<fs::path> editors_file_at(const fs::path& samples) {
  if (lower_extension(samples) == ".prob") return samples;
  if (!fs::is_directory(samples) || !tests_below(samples).empty()) return std::nullopt;
  const std::vector<fs::path> files = prob_files_in(fs::is_directory(samples / ".cph") ? samples / ".cph" : samples);
  if (files.size() > 1) throw InputError(samples.string() + " holds the tests of several sources; name one .prob file");
  return files.empty() ? std::nullopt : std::optional(files.front());
}

// Its name ends in a hash of the source's path, which no longer fits once the folder has moved.
std::optional<fs::path> editors_file_of(const fs::path& source) {
  std::optional<fs::path> newest;
  for (const fs::path& file : prob_files_in(fs::absolute(source).parent_path() / ".cph")) {
    const bool is_its = file.filename().string().starts_with("." + source.filename().string() + "_");
    if (is_its && (!newest || fs::last_write_time(file) > fs::last_write_time(*newest))) newest = file;
  }
  return newest;
}

std::vector<SampleText> editors_samples_in(const fs::path& file) {
  std::vector<SampleText> samples;
  read_prob(file, [&](const Json& problem) {
    for (const Json& test : problem.at("tests")) {
      SampleText sample{file.string() + ", test " + std::to_string(samples.size() + 1),
                        decode_text(test.at("input").get<std::string>())};
      // The editor has an empty answer for a test that was typed without one.
      if (const std::string answer = test.value("output", ""); !trimmed(answer).empty())
        sample.answer = decode_text(answer);
      if (!trimmed(sample.input).empty()) samples.push_back(sample);
    }
  });
  return samples;
}

void take_editors_settings(Specification& spec) {
  const std::optional<fs::path> file = editors_file_at(spec.samples);
  if (!file) return;
  read_prob(*file, [&](const Json& problem) {
    std::vector<std::string> keys;
    for (const auto& entry : problem.items()) keys.push_back(entry.key());
    account_for(keys,
                {.honoured = "tests timeLimit memoryLimit interactive customCheckerPath",
                 .harmless = "name url group srcPath local testType input output languages batch"},
                *file, spec);
    if (problem.contains("interactive") && problem.at("interactive") == true)
      throw InputError(file->string() + " is of an interactive problem, which rulefuzz cannot run");
    const auto positive = [&](const char* key) {
      const bool is_set = problem.contains(key) && problem.at(key).is_number() && problem.at(key) > 0;
      return is_set ? std::optional(problem.at(key).get<double>()) : std::nullopt;
    };
    if (const auto milliseconds = positive("timeLimit"))
      spec.limits.seconds = std::clamp(*milliseconds / 1000, 0.01, 3600.0);
    if (const auto mib = positive("memoryLimit"))
      spec.limits.memory_mib = static_cast<std::size_t>(std::clamp(*mib, 1.0, 65536.0));
    if (const std::string name = problem.value("customCheckerPath", ""); !trimmed(name).empty())
      spec.checker = {checker_named_in(*file, name)};
  });
}

}  // namespace rulefuzz
