#include "tools/check/check.hpp"

#include "generators/language/lexer.hpp"
#include "tools/check/follow_up.hpp"
#include "tools/check/groups.hpp"
#include "tools/referee/vetting.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::jobs {
namespace {

std::optional<TextFailure> failure_on_stored_tests(UnderTest& subject, unsigned jobs, report::Result& result) {
  const std::vector<StoredTest>& tests = subject.referee.jury().inputs.tests.all;
  if (tests.empty()) return std::nullopt;
  const std::set<Verdict> passed_over = subject.submission.label.value_or(Labelled{}).passes_over;
  Survey found = survey_stored_tests(subject.referee, passed_over, jobs, subject.tally);
  result.cases = found.failure ? found.failed_case + 1 : tests.size();
  result.stored_tests = {tests.size(), found.failure ? std::optional(tests[found.failed_case].name) : std::nullopt};
  for (std::size_t index = 0; index < result.cases; ++index) {
    if (const std::string& excuse = found.cases[index].excuse; !excuse.empty())
      result.warnings.push_back("fails the stored test " + tests[index].name + ", which does not count, as " + excuse);
  }
  // The failure is followed up by the rules that it broke.
  if (found.failure) subject.referee = subject.referee.under(subject.referee.jury().of_test(found.failed_case));
  return std::move(found.failure);
}

}  // namespace

Grader::Grader(const Jury& jury, CheckOptions options, const Submission& first)
    : jury_(jury), options_(std::move(options)), diagnoser_(jury, jury.known_faults()) {
  // What would stop every submission is said once, and at once.
  if (!jury.options.language.empty()) judge::language_named(jury.options.language);
  static_cast<void>(jury.options.chosen_confinement());
  judge::languages();
  jury.build_ahead({[&] { build_ahead(first.file, first.judged_with(jury.options), jury.spec.limits); }});
  vet_checker(jury, first.label.has_value());
  // In an audit, a reference that is one of the accepted solutions is among those who are judged.
  if (!first.label || !jury.spec.conventions.works_round_faults) vet_reference(jury, options_.search.seed);
  if (options_.tests.empty() && !options_.given) searchable_groups_ = searchable_groups(jury);
  if (options_.tests.empty()) return;
  // A suite's answer is trusted only as far as the reference agrees, or it could condemn right code.
  suite_.emplace(options_.tests);
  for (std::size_t index = 0; index < suite_->tests.size(); ++index) {
    const GivenCase test = suite_case(index);
    const Answer right = test.answer ? jury.answers().answer(test.input) : Answer{};
    if (!right.is_known() || jury.comparator.agree(test.input, right.text, *test.answer)) continue;
    throw InputError("the suite's answer to " + suite_->tests[index].name +
                     " is wrong; `rulefuzz score` lists all that is wrong with a suite");
  }
}

report::Result Grader::grade(const Submission& submission, const SearchOptions& search,
                             const std::vector<Input>& only) {
  report::Result result{submission.name};
  const auto skip = [&](const char* why, bool is_ours) {
    result = {.subject = submission.name,
              .verdict = Verdict::SKIP,
              .language = result.language,
              .message = why,
              .is_our_failure = is_ours,
              .warnings = result.warnings};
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
  result.hand_in = submission.hand_in;
  if (suite_) result.test_count = suite_->tests.size();
  if (submission.label) {
    result.label = submission.label->label;
    if (result.groups.empty()) result.as_labelled = submission.label->earns.contains(result.verdict);
  }
  return result;
}

void Grader::try_in_groups(const Submission& submission, const SearchOptions& search, const std::vector<Input>& inputs,
                           report::Result& result) {
  const UnderTest subject(jury_, submission);
  const std::vector<const Group*> groups = jury_.spec.groups();
  for (std::size_t place = 0; place < groups.size(); ++place) {
    if (result.groups[place].verdict != Verdict::AC || !searchable_groups_.contains(groups[place])) continue;
    Referee narrow = subject.referee.under(jury_.of_group(*groups[place]));
    const auto fails = [&](const Input& input) {
      return !narrow.jury().inputs.objection_to(input.text()) && narrow.settle(input).fails();
    };
    if (std::ranges::none_of(inputs, fails)) continue;
    result = grade(submission, search, inputs);
    return;
  }
}

std::vector<std::string> Grader::remarks() const {
  std::vector<std::string> names;
  for (const Group* group : jury_.spec.groups()) {
    if (!searchable_groups_.empty() && !searchable_groups_.contains(group)) names.push_back(group->name);
  }
  if (names.empty()) return {};
  return {"no validator tells these groups from the others, so only their stored tests were run: " +
          joined(names, ", ")};
}

void Grader::judge(const Submission& submission, const SearchOptions& search, const std::vector<Input>& only,
                   report::Result& result) {
  log::debug("{}: building", submission.name);
  if (search.progress) search.progress(submission.name + ": building");
  UnderTest subject(jury_, submission);
  result.language = subject.built->program()->language().name;
  if (const std::optional<std::string> error = subject.built->program()->compile_error()) {
    result.verdict = Verdict::CE;
    result.message = subject.built->with_own_name(*error);
    return;
  }

  if (!jury_.spec.groups().empty() && !suite_ && !options_.given) {
    return judge_by_groups(
        subject, searchable_groups_, only, search,
        [&](UnderTest& narrow, std::optional<TextFailure> failure, const std::string& group, report::Result& own) {
          conclude(narrow, std::move(failure), search, group, own);
        },
        result);
  }
  std::optional<TextFailure> failure;
  if (suite_) {
    failure = failure_on_the_suite(subject, search.jobs, result);
  } else if (!only.empty()) {
    failure = failure_among(only, subject, search, result);
  } else {
    if (search.shard.number == 1) failure = failure_on_stored_tests(subject, search.jobs, result);
    if (!failure) failure = search_for_failure(subject, search, recalled(saved_for(submission, search, "")), result);
  }
  conclude(subject, std::move(failure), search, "", result);
}

SavedFailure Grader::saved_for(const Submission& submission, const SearchOptions& search,
                               const std::string& group) const {
  return {search.folder, jury_.spec.name + (group.empty() ? "" : "-" + group), submission.identity + group,
          submission.student};
}

void Grader::conclude(UnderTest& subject, std::optional<TextFailure> failure, const SearchOptions& search,
                      const std::string& group, report::Result& result) {
  const Submission& submission = subject.submission;
  result.language = subject.built->program()->language().name;
  std::ranges::copy(subject.built->warnings(), std::back_inserter(result.warnings));
  if (!failure) {
    if (!subject.tally.has_compared()) throw_if_interrupted();
    return subject.tally.conclude(result);
  }

  // A setter has that test already.
  if (result.stored_tests && result.stored_tests->failed && submission.label) {
    result.verdict = failure->verdict;
    result.message = failure->actual.detail;
    result.usage = failure->actual.usage;
    return;
  }
  FollowUp(diagnoser_, subject, search, std::move(*failure))
      .run({!suite_ && jury_.judges_fresh_cases(), options_.locate_seconds}, result);
  if (result.verdict == Verdict::WA && !result.diagnosis && !submission.student.empty() && !suite_ &&
      !interrupt_requested && jury_.interactor() == nullptr)
    result.mistake = diagnoser_.signature_of(subject.referee.under(jury_));
  try {
    if (!suite_) saved_for(submission, search, group).save(result, jury_.inputs.source_digest());
  } catch (const std::runtime_error& error) {
    // The verdict stands, and is shown, though the folder cannot take it.
    log::warning("{}", error.what());
    result.is_our_failure = true;
  }
}

std::vector<Input> Grader::recalled(const SavedFailure& saved) const {
  try {
    const std::optional<SavedFailure::Saved> known = saved.load(jury_.inputs.source_digest());
    if (const Input input = known ? jury_.inputs.recalled(known->input, known->is_sure) : Input()) return {input};
    if (known) log::warning("the saved counterexample is no legal input any more, so it is not tried");
  } catch (const InputError& error) {
    log::warning("{}", error.what());
  }
  return {};
}

GivenCase Grader::suite_case(std::size_t index) const {
  const TestFiles& files = suite_->tests[index];
  return {jury_.inputs.parse(read_file(files.input), files.name),
          files.answer ? std::optional(decode_text(read_file(*files.answer))) : std::nullopt};
}

// Each test earns its own mark, so all are run.
std::optional<TextFailure> Grader::failure_on_the_suite(UnderTest& subject, unsigned jobs,
                                                        report::Result& result) const {
  Survey found = survey(
      subject.referee.at(Pace::cold), suite_->tests.size(), [this](std::size_t index) { return suite_case(index); },
      [](Verdict) { return false; }, jobs, subject.tally);
  for (std::size_t index = 0; index < found.cases.size(); ++index)
    result.tests.push_back({suite_->tests[index].name, found.cases[index].verdict, found.cases[index].usage});
  result.cases = found.failure ? found.failed_case + 1 : found.cases.size();
  return std::move(found.failure);
}

}  // namespace rulefuzz::jobs
