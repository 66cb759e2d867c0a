#include "tools/inputs/stored_tests.hpp"

#include "tools/judge/verdict.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr double kAmpleSeconds = 60;
constexpr std::size_t kLongestTestMib = 256;
const std::string kPrinted = "rulefuzz-printed";

judge::Limits ample(judge::Limits limits) {
  limits.seconds = kAmpleSeconds;
  limits.takes_time_bonus = false;
  return limits;
}

std::string bytes_of(const fs::path& file) { return read_file(file, kLongestTestMib * kMiB); }

// A generator could leave a link to a file that it may not read.
bool has_written(const fs::path& file) { return fs::is_regular_file(fs::symlink_status(file)); }

}  // namespace

StoredTests::StoredTests(const Specification& spec, const judge::JudgeOptions& options)
    : all(spec.tests),
      house_(options.build.house),
      reference_{JuryProgram::solution(spec.reference, "reference", options, ample(spec.limits)), spec.reference} {
  for (const StoredTest& test : all) {
    if (test.generator.empty() || generators_.contains(test.generator.file)) continue;
    Tool& generator = generators_[test.generator.file];
    generator.file = test.generator;
    generator.file.arguments.clear();
    generator.program = JuryProgram::helper(generator.file, "generator", options);
    generator.program->limits = {.seconds = kAmpleSeconds, .memory_mib = 4096, .output_mib = kLongestTestMib};
  }
}

const std::string& StoredTests::digest_of(const Tool& tool) const {
  std::call_once(tool.hashing, [&] { tool.digest = tool.file.digest(house_); });
  return tool.digest;
}

void StoredTests::report_progress(const char* step, std::size_t index) const {
  constexpr double kSecondsBetweenReports = 3;
  const std::lock_guard lock(mutex_);
  if (since_report_ && since_report_->seconds() < kSecondsBetweenReports) return;
  since_report_.emplace();
  log::info("{} {}, test {} of {}; what is made is kept for later runs", step, all[index].name, index + 1, all.size());
}

// One run may write several tests.
judge::CachedFolder StoredTests::generated(std::size_t index) const {
  const judge::Arguments& arguments = all[index].generator.arguments;
  const Tool& generator = generators_.at(all[index].generator.file);
  JuryProgram& program = *generator.program;
  return judge::build_cache().get(
      "test " + digest_of(generator) + joined(arguments, "\t"), [&](const fs::path& folder) {
        report_progress("making", index);
        const judge::RunRecord record = program.built().run_in(folder, {.arguments = arguments});
        if (!record.has_succeeded())
          program.fail("fails on " + all[index].name + ": " + judge::outcome_of(record, program.limits).detail);
        replace_file(folder / kPrinted, record.output);
      });
}

std::string StoredTests::bytes(std::size_t index) const {
  const StoredTest& test = all[index];
  if (test.generator.empty()) return test.input.empty() ? "" : bytes_of(test.input);
  const judge::CachedFolder made = generated(index);
  if (const fs::path file = made.path / fs::path(test.written_file).filename(); has_written(file))
    return bytes_of(file);
  std::string printed = bytes_of(made.path / kPrinted);
  if (printed.empty() && !test.written_file.empty())
    generators_.at(test.generator.file)
        .program->fail("prints nothing for " + test.name + ", and writes no file " + test.written_file);
  return printed;
}

std::optional<std::string> StoredTests::answer(std::size_t index) const {
  const StoredTest& test = all[index];
  // Line endings and byte-order marks are those of whoever saved it, but any other bytes are the answer's own.
  const auto text_of = [](const fs::path& file) {
    const std::string saved = bytes_of(file);
    return is_utf16(saved) || valid_utf8(saved) == saved ? decode_text(saved) : saved;
  };
  if (test.answer) return text_of(*test.answer);
  if (test.generator.empty() || test.written_file.empty()) return std::nullopt;
  const judge::CachedFolder made = generated(index);
  const fs::path file = made.path / fs::path(test.written_file).filename().replace_extension(".ans");
  return has_written(file) ? std::optional(text_of(file)) : std::nullopt;
}

std::string StoredTests::references_output(std::size_t index, const std::string& input) const {
  JuryProgram& program = *reference_.program;
  const judge::CachedFolder made =
      judge::build_cache().get("answer " + digest_of(reference_) + sha256(input), [&](const fs::path& folder) {
        report_progress("answering", index);
        const Outcome<std::string> outcome = program.built(input).run_cold(input);
        if (outcome.status != Verdict::AC) program.fail("fails on the test " + all[index].name + ": " + outcome.detail);
        write_file(folder / kPrinted, outcome.result);
      });
  return bytes_of(made.path / kPrinted);
}

}  // namespace rulefuzz
