#include "tools/spec/samples.hpp"

#include "tools/spec/editor_file.hpp"
#include "tools/spec/stored_suite.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

SampleText read_test(const fs::path& input, const std::optional<fs::path>& answer, const std::string& name) {
  return {name, decode_text(read_file(input)), answer ? std::optional(decode_text(read_file(*answer))) : std::nullopt};
}

// Whether its answer holds for the text that a sample is, under the rules of fresh cases.
bool has_a_usual_answer(const StoredTest& test, const Specification& spec) {
  if (test.rules && !spec.other_rules.at(*test.rules).compares_like(spec.rules())) return false;
  const std::string bytes = read_file(test.input);
  return !spec.conventions.tests_are_bytes || decode_text(bytes) == bytes;
}

}  // namespace

std::vector<SampleText> read_samples(const fs::path& path) {
  if (path.empty()) return {};
  if (const std::optional<fs::path> file = editors_file_at(path)) return editors_samples_in(*file);
  if (!fs::is_directory(path) && lower_extension(path) != ".zip") return {read_test(path, answer_beside(path), path)};
  if (fs::is_directory(path) && tests_below(path).empty()) return {};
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
    samples.push_back(
        read_test(tests[i].input, has_a_usual_answer(tests[i], spec) ? tests[i].answer : std::nullopt, tests[i].name));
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

}  // namespace rulefuzz
