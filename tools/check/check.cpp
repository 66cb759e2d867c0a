#include "tools/check/check.hpp"

#include <fmt/core.h>

#include "generators/language/lexer.hpp"
#include "tools/check/follow_up.hpp"
#include "tools/check/own_tests.hpp"
#include "tools/hunt/store.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/problems/piece.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

struct Test {
  Input input;
  std::string expected;
};

// A suite's answer is trusted only as far as the oracle agrees, or it could condemn right code.
Test load_test(const Problem& problem, const TestFiles& files, bool with_oracle) {
  Test test{problem.inputs().parse(read_file(files.input), files.name)};
  if (!files.answer) return {test.input, answer_of(problem.game.fast, test.input)};
  test.expected = decode_text(read_file(*files.answer));
  if (!with_oracle) return test;
  const Outcome<std::string> right = problem.game.fast()->run(test.input);
  if (right.status == Verdict::AC && !problem.agree(test.input, right.result, test.expected)) {
    throw InputError("the suite's answer to " + files.name +
                     " is wrong; `rulefuzz score` lists all that is wrong with a suite");
  }
  return test;
}

}  // namespace

Checker::Checker(const Problem& problem, CheckOptions options, const Submission& first)
    : problem_(problem), options_(std::move(options)), diagnoser_(problem, problem.faults()) {
  if (!options_.judge.language.empty()) judge::language_named(options_.judge.language);
  options_.judge.confinement = options_.judge.chosen_confinement();
  judge::languages();
  problem.build_ahead(
      {[&] { build_ahead(first.file, problem.as_at_home(first.judged_with(options_.judge)), problem.spec.limits); }});
  // In an audit, the reference is one of those who are judged.
  if (!first.label || !problem.spec.package) problem.verify_reference(options_.search.seed);
  if (options_.tests.empty()) return;
  for (const TestFiles& files : suite_.emplace(options_.tests).tests) load_test(problem, files, true);
}

report::Result Checker::check(const Submission& submission, const SearchOptions& search,
                              const std::vector<Input>& only) {
  report::Result result{submission.name};
  if (submission.label) result.label = submission.label->label;  // How a failure is worded depends on it.
  const auto skip = [&](const char* why, bool is_ours) {
    result = {submission.name, Verdict::SKIP, 0, result.language, why, is_ours, result.warnings};
  };
  try {
    if (!submission.refusal.empty()) throw InputError(submission.refusal);
    judge(submission, search, options_.given ? std::vector{*options_.given} : only, result);
  } catch (const ProblemError&) {
    throw;
  } catch (const language::DescriptionError&) {
    throw;
  } catch (const InputError& error) {
    skip(error.what(), false);
  } catch (const std::exception& error) {
    skip(error.what(), true);
  }
  result.student = submission.student;
  if (suite_) result.test_count = suite_->tests.size();
  if (submission.label) {
    result.label = submission.label->label;
    result.as_labelled = submission.label->earns.contains(result.verdict);
  }
  return result;
}

void Checker::judge(const Submission& submission, const SearchOptions& search, const std::vector<Input>& only,
                    report::Result& result, double slack) {
  log::debug("{}: building", submission.name);
  if (search.progress) search.progress(submission.name + ": building");
  const auto program = problem_.build(submission.file, submission.judged_with(options_.judge), slack);
  result.language = program->language().name;
  if (const auto& error = program->compile_error()) {
    result.verdict = Verdict::CE;
    result.message = replaced(*error, program->language().source + ":", submission.file.filename().string() + ":");
    return;
  }
  const Suspect suspect{submission, submission.judged_with(options_.judge), program};
  const Shelf shelf(search.folder, problem_.spec.name, submission.identity, submission.student);
  std::optional<TextFailure> failure =
      first_failure(suspect, search, only.empty() && !suite_ ? saved_on(shelf) : only, !only.empty(), result);

  // This machine may be slower than the judge's.
  const double fair =
      failure && failure->verdict == Verdict::TLE ? problem_.fair_slack(failure->input, options_.judge) : 1;
  if (fair > slack) {
    result = {.subject = result.subject, .label = result.label};
    result.warnings = {fmt::format(
        "the jury's own solution is near the time limit on this machine, so the limit is {:g} times as long", fair)};
    return judge(submission, search, only, result, fair);
  }
  std::ranges::copy(program->warnings(), std::back_inserter(result.warnings));
  if (!failure) return;
  if (const std::string excuse = program->excuse_for(failure->actual.detail); !excuse.empty()) throw InputError(excuse);
  // A setter has that test already.
  if (result.stored_tests && result.stored_tests->failed && submission.label) {
    std::tie(result.verdict, result.message, result.usage) =
        std::tie(failure->verdict, failure->actual.detail, failure->actual.usage);
    return;
  }
  FollowUp(problem_, diagnoser_, suspect, search, std::move(*failure)).run({!suite_, options_.locate_seconds}, result);
  try {
    if (!suite_) shelf.save(result);
  } catch (const std::runtime_error& error) {
    // The verdict stands, and is shown, though the folder cannot take it.
    log::warning("{}", error.what());
    result.is_our_failure = true;
  }
}

// On the suite that was given; or else on the package's own tests, and then in a search.
std::optional<TextFailure> Checker::first_failure(const Suspect& suspect, const SearchOptions& search,
                                                  const std::vector<Input>& first, bool only_those,
                                                  report::Result& result) const {
  if (suite_) return run_tests(*suspect.program, suspect.solver, result);
  const Submission& submission = suspect.submission;
  const std::size_t own_tests = only_those || search.shard.number > 1 ? 0 : problem_.tests().all.size();
  if (own_tests > 0 && submission.label && problem_.spec.package->passing.contains(submission.file)) {
    result.stored_tests = {result.cases = own_tests};
  } else if (own_tests > 0) {
    const std::set<Verdict> passed_over = submission.label.value_or(Labelled{}).passes_over;
    if (auto failure = run_own_tests(problem_, *suspect.program, passed_over, search.jobs, result)) return failure;
  }
  if (submission.label && submission.file == problem_.spec.reference.file) return std::nullopt;
  return search_for_failure(problem_, suspect, search, first, only_those, result);
}

std::vector<Input> Checker::saved_on(const Shelf& shelf) const {
  try {
    if (const std::optional<std::string> saved = shelf.saved_input())
      return {problem_.sources().recalled(problem_.inputs().parse(*saved, "the saved counterexample"))};
  } catch (const InputError& error) {
    log::warning("{}", error.what());
  }
  return {};
}

std::optional<TextFailure> Checker::run_tests(judge::Program& program, const Solver& subject,
                                              report::Result& result) const {
  const Trial<Input, std::string> trial = problem_.trial(subject);
  Examiner examiner(trial);
  std::optional<TextFailure> first_failure;
  for (const TestFiles& files : suite_->tests) {
    const Test test = load_test(problem_, files, false);
    TextFailure run{Verdict::AC, test.input, test.expected, program.run_cold(test.input.text())};
    run.verdict = examiner.verdict_on(run.input, run.expected, run.actual);
    if (run.verdict != Verdict::AC) examiner.confirm(run);
    result.tests.push_back({files.name, run.verdict, run.actual.usage});
    if (!result.usage || run.actual.usage.cpu_seconds > result.usage->cpu_seconds) result.usage = run.actual.usage;
    if (!first_failure) ++result.cases;
    if (!first_failure && run.verdict != Verdict::AC) first_failure = run;
    if (run.verdict == Verdict::TLE) break;  // The rest would mostly time out too.
  }
  return first_failure;
}

}  // namespace rulefuzz::jobs
