#include "tools/inputs/stored_tests.hpp"

#include <cmath>

#include "tools/judge/verdict.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr double kAmpleSeconds = 60;
constexpr std::size_t kLongestTestMib = 256;

judge::Limits ample(judge::Limits limits) {
  limits.seconds = kAmpleSeconds;
  limits.takes_time_bonus = false;
  return limits;
}

// Tests are saved with CRLF and byte-order marks too. All else stays as the judge would pass it on.
std::string text_of(const fs::path& file) { return decode_text(read_file(file, kLongestTestMib * kMiB)); }

}  // namespace

StoredTests::StoredTests(const Specification& spec, const judge::JudgeOptions& options)
    : all(spec.tests),
      reference_(JuryProgram::solution(spec.reference, "reference", options, ample(spec.limits))),
      making_(2 * all.size()) {
  for (const StoredTest& test : all) {
    if (test.generator.empty() || generators_.contains(test.generator.file)) continue;
    ProgramFile bare = test.generator;
    bare.arguments.clear();
    std::unique_ptr<JuryProgram>& generator = generators_[bare.file] = JuryProgram::helper(bare, "generator", options);
    generator->limits = {.seconds = kAmpleSeconds, .memory_mib = 4096, .output_mib = kLongestTestMib};
  }
}

std::string StoredTests::remembered(std::size_t slot, const std::function<std::string()>& make) const {
  std::call_once(opening_, [this] { folder_.emplace(); });
  const fs::path file = folder_->path() / std::to_string(slot);
  std::call_once(making_[slot], [&] { write_file(file, make()); });
  return read_file(file, kLongestTestMib * kMiB);
}

std::string StoredTests::input(std::size_t index) const {
  const StoredTest& test = all[index];
  if (test.generator.empty()) return test.input.empty() ? "" : text_of(test.input);
  return remembered(2 * index, [&] {
    JuryProgram& generator = *generators_.at(test.generator.file);
    judge::RunRecord record = generator.run({.arguments = test.generator.arguments});
    if (record.status != 0) generator.fail("fails: " + judge::outcome_of(record, generator.limits).detail);
    return std::move(record.output);
  });
}

std::string StoredTests::answer(std::size_t index) const {
  if (const std::optional<fs::path>& file = all[index].answer) return text_of(*file);
  return remembered(2 * index + 1, [&] {
    const std::string text = input(index);
    Outcome<std::string> outcome = reference_->built(text).run_cold(text);
    if (outcome.status != Verdict::AC) reference_->fail("fails on the test " + all[index].name + ": " + outcome.detail);
    return std::move(outcome.result);
  });
}

}  // namespace rulefuzz
