// Grades many submissions in one run.
#include "tools/check/assumed_rules.hpp"
#include "tools/check/check.hpp"
#include "tools/check/class_opinion.hpp"
#include "tools/check/disputes.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::uint64_t kCasesForAClass = 1000;

std::string tests_fingerprint(const fs::path& tests) {
  if (tests.empty()) return "";
  std::string hashes;
  const StoredSuite suite(tests);
  for (const TestFiles& test : suite.tests)
    hashes += test.name + sha256(read_file(test.input)) + (test.answer ? sha256(read_file(*test.answer)) : "");
  return sha256(hashes);
}

std::string run_fingerprint(const Jury& jury, const CheckOptions& options) {
  const judge::JudgeOptions& judge = jury.options;
  std::string problem = RULEFUZZ_VERSION + jury.spec.digest();
  for (const Sample& sample : jury.inputs.samples())
    problem += sha256(sample.input.text()) + sha256(sample.answer.value_or(""));
  return fmt::format("{} {} {} {} {} {}", sha256(problem), options.search.fingerprint(), judge.language,
                     judge.build.forgives(), judge.build.sanitize, tests_fingerprint(options.tests)) +
         (options.locate_seconds ? " locate" : "");
}

std::string digest_of(const Submission& submission, const judge::JudgeOptions& options) {
  if (!submission.refusal.empty()) return submission.refusal;
  return judge::digest_of(submission.file, options.language, submission.judged_with(options).build);
}

// A result is resumed only for the very same files and tools.
std::string journal_key(const Submission& submission, const judge::JudgeOptions& options) {
  const judge::Language* language = judge::guess_language(submission.file);
  return sha256(submission.name + "\n" + digest_of(submission, options) +
                (language != nullptr ? judge::toolchain_stamp(*language) : ""));
}

// What fails one student is tried on all who passed.
void share_counterexamples(const Jury& jury, Grader& grader, const std::vector<Submission>& submissions,
                           const SearchOptions& each, unsigned jobs, report::Report& report) {
  const std::vector<Input> shared = inputs_failed_in(jury, report);
  // Those who agree with an outvoted reference must fail there too.
  for (const Input& input : shared) jury.answers().cross_check(input);
  parallel_for(jobs, shared.empty() ? 0 : submissions.size(), [&](std::size_t index) {
    report::Result& result = report.results[index];
    const bool has_a_pass = result.verdict == Verdict::AC ||
                            std::ranges::count(result.groups, Verdict::AC, &report::GroupResult::verdict) > 0;
    if (!has_a_pass || submissions[index].file == jury.spec.reference.file) return;
    if (!result.groups.empty()) return grader.try_in_groups(submissions[index], each, shared, result);
    report::Result again = grader.grade(submissions[index], each, shared);
    if (!again.has_failed()) return;
    again.cases += result.cases;
    again.stored_tests = result.stored_tests;
    result = std::move(again);
  });
}

void grade_class(const Jury& jury, Grader& grader, const std::vector<Submission>& submissions,
                 const CheckOptions& options, Journal& journal, report::Report& report) {
  // Marks must not depend on the machine's load, so the default is a count.
  SearchOptions each = options.search;
  if (!each.cases && !each.seconds) each.cases = kCasesForAClass;
  each.jobs = std::max(1U, options.search.jobs / static_cast<unsigned>(std::max<std::size_t>(1, submissions.size())));
  each.shard = {};
  each.progress = nullptr;
  // Only the first is news, and a package's own solutions are often meant to fail.
  std::once_flag announced;
  each.on_failure = [&](const report::Result& first) {
    if (options.search.on_failure && !submissions.front().label)
      std::call_once(announced, options.search.on_failure, first);
  };

  for (const Submission& submission : submissions)
    report.results.push_back({submission.name, Verdict::SKIP, 0, "", "interrupted", true});
  std::atomic<std::size_t> done{0};
  parallel_for(options.search.jobs, submissions.size(), [&](std::size_t index) {
    if (options.search.progress)
      options.search.progress(
          fmt::format("{} of {} graded; now {}", done.load(), submissions.size(), submissions[index].name));
    const std::string key = journal_key(submissions[index], jury.options);
    std::optional<report::Result> result = journal.take(key);
    if (!result) {
      result = grader.grade(submissions[index], each);
      if (!result->has_failed()) throw_if_interrupted();
      if (!result->is_our_failure && !interrupt_requested) journal.add(key, *result);
    }
    report.results[index] = std::move(*result);
    ++done;
  });
  share_counterexamples(jury, grader, submissions, each, options.search.jobs, report);
  doubt_a_contradicted_reference(jury, submissions, options.search.jobs, report);
}

}  // namespace

report::Report check_all(const Jury& jury, const Submissions& submissions, const CheckOptions& options,
                         std::optional<Journal>& journal) {
  const report::Shard shard = options.search.shard;
  const std::string settings = run_fingerprint(jury, options);
  std::string names;
  std::vector<Submission> share;
  for (std::size_t i = 0; i < submissions.found.size(); ++i) {
    names += "\n" + submissions.found[i].file.filename().string();
    if (shard.count > 1) names += digest_of(submissions.found[i], jury.options);
    if (i % shard.count + 1 == shard.number) share.push_back(submissions.found[i]);
  }
  report::Report report{options.given ? "shrink" : "check", jury.spec.name, options.search.seed,
                        sha256(settings + names).substr(0, 16), shard};
  report.shard.splits_cases = submissions.found.size() == 1 && options.tests.empty();
  report.passed_over = submissions.passed_over;

  if (const std::string obstacle = jury.spec.house.function ? jury.spec.house.function->obstacle() : "";
      !obstacle.empty()) {
    for (const Submission& submission : report.shard.splits_cases ? submissions.found : share)
      report.results.push_back({.subject = submission.name, .verdict = Verdict::SKIP, .message = obstacle});
    return report;
  }
  Grader grader(jury, options, submissions.found.front());
  try {
    if (report.shard.splits_cases || (submissions.found.size() == 1 && shard.number == 1)) {
      report.results.push_back(grader.grade(submissions.found[0], options.search));
    } else {
      const std::string name = sha256(fmt::format("{} {}/{}", settings, shard.number, shard.count)).substr(0, 16);
      grade_class(jury, grader, share, options, journal.emplace(options.search.folder, name, options.resume), report);
      report.disputed = disputes_among(submissions.found, jury, options.search);
    }
  } catch (const Interrupted&) {
    log::debug("interrupted");
  }
  bar_from_passing(jury.faults, report.results);
  report.interrupted = interrupt_requested;
  std::ranges::move(jury.remarks(), std::back_inserter(report.remarks));
  std::ranges::move(grader.remarks(), std::back_inserter(report.remarks));
  note_assumed_rules(jury, report);
  return report;
}

std::vector<formats::TestCase> counterexamples_of(const report::Report& report) {
  std::map<Measure, formats::TestCase> by_size;
  for (const report::Result& result : report.results) {
    if (!result.counterexample || !result.counterexample->input || result.is_unsure()) continue;
    const report::Counterexample& example = *result.counterexample;
    if (!example.has_expected && !example.legal) continue;
    const auto [input, answer] = example.legal.value_or(report::LegalCase{*example.input, example.expected});
    const formats::CaseNotes notes{"a counterexample", std::vector<std::string>{}, example.confirmed_by};
    by_size.emplace(measure_text(input), formats::TestCase{input, answer, notes})
        .first->second.notes.rejects->push_back(result.subject);
  }
  std::vector<formats::TestCase> cases;
  cases.reserve(by_size.size());
  for (auto& entry : by_size) cases.push_back(std::move(entry.second));
  return cases;
}

}  // namespace rulefuzz::jobs
