#include "tools/spec/samples.hpp"

#include <fmt/core.h>
#include "tools/spec/editor_file.hpp"
#include "tools/spec/statement/statement.hpp"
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

// Arguments that are given by name may come in another order than the parameters.
SampleText sample_of(statement::Example example, const judge::Function& function, const std::string& name) {
  const std::vector<judge::Parameter>& parameters = function.entry().parameters;
  std::vector<std::string> names(parameters.size());
  std::ranges::transform(parameters, names.begin(), &judge::Parameter::name);
  const bool goes_by_names =
      example.names.size() == example.arguments.size() && std::ranges::is_permutation(names, example.names);
  SampleText sample{name, "", example.result ? std::optional(example.result->json() + '\n') : std::nullopt};
  for (std::size_t place = 0; place < example.arguments.size(); ++place)
    sample.input +=
        example
            .arguments[goes_by_names ? std::ranges::find(example.names, names[place]) - example.names.begin() : place]
            .json() +
        '\n';
  return sample;
}

// A file may hold JSON lines, or any number of examples as a site shows them.
std::vector<SampleText> calls_in(const SampleText& saved, const judge::Function& function, bool is_tex = false) {
  std::vector<statement::Example> examples;
  if (std::optional<std::vector<Value>> lines = values_in(with_plain_spaces(saved.input)))
    examples.push_back({.arguments = std::move(*lines)});
  if (examples.empty()) examples = statement::examples_on(statement::page_of(saved.input, is_tex));
  if (examples.empty()) examples = statement::examples_on({{{"Input: " + with_plain_spaces(saved.input)}}});
  std::vector<SampleText> samples;
  for (statement::Example& example : examples) {
    if (saved.answer && !example.result) {
      const std::string answer = with_plain_spaces(*saved.answer);
      const std::vector<statement::Example> pasted =
          statement::examples_on({{{"Input: 0\n" + (contains(answer, "Output") ? answer : "Output: " + answer)}}});
      example.result = pasted.empty() ? std::nullopt : pasted.front().result;
      if (!example.result) throw InputError("the answer to " + saved.name + " is no JSON value");
    }
    samples.push_back(
        sample_of(example, function,
                  examples.size() == 1 ? saved.name : fmt::format("example {} of {}", samples.size() + 1, saved.name)));
  }
  return samples;
}

std::vector<SampleText> own_samples(const Specification& spec) {
  std::vector<SampleText> saved = read_samples(spec.samples);
  const std::optional<judge::Function>& function = spec.house.function;
  if (saved.empty() && spec.tests.empty() && !spec.statement.empty()) {
    return function ? calls_in({"the statement", spec.statement}, *function, spec.statement_is_tex)
                    : statement::statement_of(statement::page_of(spec.statement, spec.statement_is_tex)).samples;
  }
  if (!function) return saved;
  std::vector<SampleText> samples;
  for (const SampleText& file : saved) {
    const std::vector<SampleText> calls = calls_in(file, *function);
    if (calls.empty())
      throw InputError(file.name +
                       " is no sample of a function: that has one JSON value on a line for each parameter, or `Input: "
                       "name = value, ...`");
    samples.insert(samples.end(), calls.begin(), calls.end());
  }
  return samples;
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
  std::vector<SampleText> samples = own_samples(spec);
  for (SampleText& sample : samples) sample.answer = spec.ignores_sample_answers ? std::nullopt : sample.answer;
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
