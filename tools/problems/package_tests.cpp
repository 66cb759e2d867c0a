#include "tools/problems/package_tests.hpp"

#include <cmath>

#include "rulefuzz/engine/workers.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/problems/comparison.hpp"
#include "tools/problems/solver.hpp"
#include "tools/support/log.hpp"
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

double slowest_right_run(Specification& spec, const judge::JudgeOptions& options) {
  const PackageTests tests(spec, options);
  const Comparison comparison(spec, options);
  std::vector<std::unique_ptr<Piece>> pieces;
  for (const ProgramFile& program : spec.accepted()) {
    const judge::Language* language = judge::guess_language(program.file);
    if (language != nullptr && !judge::missing_tool(*language))
      pieces.push_back(Piece::solution(program, "accepted solution", options, ample(spec.limits)));
  }
  log::info("{} states no time limit, so its {} accepted solutions are timed, once; --time-limit saves that", spec.name,
            pieces.size());
  std::mutex mutex;
  double slowest = 0;
  std::vector<std::atomic<bool>> has_failed(pieces.size());
  parallel_for(usable_cores(), pieces.size() * tests.all.size(), [&](std::size_t run) {
    const std::size_t which = run % pieces.size();
    if (has_failed[which]) return;
    try {
      const Input input({tests.input(run / pieces.size())});
      const Outcome<std::string> outcome = pieces[which]->program(input.text()).run_cold(input.text());
      if (outcome.status != Verdict::AC ||
          comparison.objection(input, tests.answer(run / pieces.size()), outcome.result))
        has_failed[which] = true;
      const std::lock_guard lock(mutex);
      if (outcome.status == Verdict::AC) slowest = std::max(slowest, outcome.usage.cpu_seconds);
    } catch (const InputError& error) {
      log::debug("not timed: {}", error.what());
      has_failed[which] = true;
    } catch (const ToolError& error) {
      throw ToolError(std::string(error.what()) + "; give --time-limit, as the accepted solutions cannot be timed");
    }
  });
  throw_if_interrupted();
  for (std::size_t which = 0; which < pieces.size(); ++which) {
    if (!has_failed[which]) spec.package->passing.insert(pieces[which]->file);
  }
  return slowest;
}

}  // namespace

PackageTests::PackageTests(const Specification& spec, const judge::JudgeOptions& options)
    : all(spec.package ? spec.package->tests : std::vector<StoredTest>{}),
      reference_(Piece::solution(spec.reference, "reference", options, ample(spec.limits))),
      making_(2 * all.size()) {
  for (const StoredTest& test : all) {
    if (test.generator.empty() || generators_.contains(test.generator.file)) continue;
    ProgramFile bare = test.generator;
    bare.arguments.clear();
    std::unique_ptr<Piece>& piece = generators_[bare.file] = Piece::helper(bare, "generator", options);
    piece->limits = {.seconds = kAmpleSeconds, .memory_mib = 4096, .output_mib = kLongestTestMib};
  }
}

std::string PackageTests::remembered(std::size_t slot, const std::function<std::string()>& make) const {
  std::call_once(opening_, [this] { folder_.emplace(); });
  const fs::path file = folder_->path() / std::to_string(slot);
  std::call_once(making_[slot], [&] { write_file(file, make()); });
  return read_file(file, kLongestTestMib * kMiB);
}

std::string PackageTests::input(std::size_t index) const {
  const StoredTest& test = all[index];
  if (test.generator.empty()) return test.input.empty() ? "" : text_of(test.input);
  return remembered(2 * index, [&] {
    Piece& generator = *generators_.at(test.generator.file);
    judge::RunRecord record = generator.run({.arguments = test.generator.arguments});
    if (record.status != 0) generator.fail("fails: " + judge::outcome_of(record, generator.limits).detail);
    return std::move(record.output);
  });
}

std::string PackageTests::answer(std::size_t index) const {
  if (const std::optional<fs::path>& file = all[index].answer) return text_of(*file);
  return remembered(2 * index + 1, [&] {
    const std::string text = input(index);
    Outcome<std::string> outcome = reference_->program(text).run_cold(text);
    if (outcome.status != Verdict::AC) reference_->fail("fails on the test " + all[index].name + ": " + outcome.detail);
    return std::move(outcome.result);
  });
}

void derive_time_limit(Specification& spec, const judge::JudgeOptions& options) {
  const judge::CachedFolder kept =
      judge::build_cache().get("slowest run " + spec.digest(), [&](const fs::path& folder) {
        write_file(folder / "seconds", std::to_string(slowest_right_run(spec, options)));
      });
  const auto [factor, step] = spec.package.value().time_rule.value();
  const double slowest = number_in<double>(read_file(kept.path / "seconds")).value_or(0);
  spec.limits.seconds = step * std::max(1.0, std::ceil(slowest * factor / step));
}

}  // namespace rulefuzz
