#include "tools/spec/samples.hpp"

#include "tools/spec/stored_suite.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/json.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

std::vector<fs::path> prob_files_in(const fs::path& folder) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".prob"; });
  return files;
}

std::vector<SampleText> read_prob(const fs::path& file) {
  std::vector<SampleText> samples;
  try {
    const Json problem = parse_json(decode_text(read_file(file)));
    for (const Json& test : problem.at("tests")) {
      SampleText sample{file.string() + ", test " + std::to_string(samples.size() + 1),
                        decode_text(test.at("input").get<std::string>())};
      // The editor has an empty answer for a test that was typed without one.
      if (const std::string answer = test.value("output", ""); !trimmed(answer).empty())
        sample.answer = decode_text(answer);
      if (!trimmed(sample.input).empty()) samples.push_back(sample);
    }
  } catch (const Json::exception& error) {
    throw InputError(file.string() + " is not a test file of the editor's: " + error.what());
  }
  return samples;
}

SampleText read_test(const fs::path& input, const std::optional<fs::path>& answer, const std::string& name) {
  return {name, decode_text(read_file(input)), answer ? std::optional(decode_text(read_file(*answer))) : std::nullopt};
}

}  // namespace

std::vector<SampleText> read_samples(const fs::path& path) {
  if (path.empty()) return {};
  if (path.extension() == ".prob") return read_prob(path);
  if (!fs::is_directory(path) && lower_extension(path) != ".zip") return {read_test(path, answer_beside(path), path)};
  if (fs::is_directory(path) && tests_below(path).empty()) {
    const std::vector<fs::path> files = prob_files_in(fs::is_directory(path / ".cph") ? path / ".cph" : path);
    if (files.size() > 1) throw InputError(path.string() + " holds the tests of several sources; name one .prob file");
    return files.empty() ? std::vector<SampleText>{} : read_prob(files.front());
  }
  std::vector<SampleText> samples;
  const StoredSuite suite(path);
  for (const TestFiles& test : suite.tests) samples.push_back(read_test(test.input, test.answer, path / test.name));
  return samples;
}

std::vector<SampleText> read_samples(const Specification& spec) {
  constexpr std::size_t kMostTests = 24;
  constexpr std::uintmax_t kLongestTest = 20000;
  std::vector<SampleText> samples = read_samples(spec.samples);
  std::vector<StoredTest> tests = spec.tests;
  std::erase_if(tests,
                [](const StoredTest& test) { return test.input.empty() || fs::file_size(test.input) > kLongestTest; });
  std::ranges::stable_sort(tests, {},
                           [](const StoredTest& test) { return test.is_sample ? 0 : fs::file_size(test.input); });
  // Half are the shortest, and the others are spread over the rest, which show more of the bounds.
  const std::size_t stride = 1 + tests.size() / (kMostTests / 2);
  for (std::size_t i = 0; i < tests.size(); i += i < kMostTests / 2 ? 1 : stride)
    samples.push_back(read_test(tests[i].input, tests[i].answer, tests[i].name));
  return samples;
}

bool draws_with_spaces(std::string_view text) {
  return std::ranges::any_of(lines_of(text), [](std::string_view line) {
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    return line.starts_with(' ') || contains(line, "  ");
  });
}

Compare comparison_of(const Specification& spec) {
  if (spec.compare) return *spec.compare;
  const auto draws = [](const SampleText& sample) { return draws_with_spaces(sample.answer.value_or("")); };
  return std::ranges::any_of(read_samples(spec), draws) ? Compare::lines : Compare::tokens;
}

// Its name ends in a hash of the source's path, which no longer fits once the folder has moved.
std::optional<fs::path> editors_tests_of(const fs::path& source) {
  std::optional<fs::path> newest;
  for (const fs::path& file : prob_files_in(fs::absolute(source).parent_path() / ".cph")) {
    const bool is_its = file.filename().string().starts_with("." + source.filename().string() + "_");
    if (is_its && (!newest || fs::last_write_time(file) > fs::last_write_time(*newest))) newest = file;
  }
  return newest;
}

}  // namespace rulefuzz
