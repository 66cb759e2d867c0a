// `check` and `shrink`: judges submissions.
#pragma once

#include "tools/check/diagnosis.hpp"
#include "tools/check/searching.hpp"
#include "tools/check/submissions.hpp"
#include "tools/formats/suite.hpp"
#include "tools/referee/survey.hpp"
#include "tools/search/store.hpp"

namespace rulefuzz::jobs {

struct CheckOptions {
  SearchOptions search;
  bool resume = false;
  fs::path tests;                        // Judges on this suite instead of searching.
  std::optional<Input> given;            // Shrinks this input instead of searching.
  std::optional<double> locate_seconds;  // Set if the faulty line is to be sought.
};

/// Grades one submission at a time, on any number of threads.
class Grader {
 public:
  /// Throws if the problem's own programs, or the tests, are unusable: that is no submission's fault.
  Grader(const Jury& jury, CheckOptions options, const Submission& first);

  /// Whatever goes wrong becomes the result's SKIP. Throws only Interrupted, and for a fault of the problem's own.
  /// With `only`, it tries those inputs and no others; in a problem with groups, it tries them first.
  report::Result grade(const Submission& submission, const SearchOptions& search, const std::vector<Input>& only = {});

  /// For a result that has groups: grades the submission again, with these inputs first, if it fails one of them in a
  /// group that it has passed.
  void try_in_groups(const Submission& submission, const SearchOptions& search, const std::vector<Input>& inputs,
                     report::Result& result);

  [[nodiscard]] std::vector<std::string> remarks() const;

 private:
  void judge(const Submission& submission, const SearchOptions& search, const std::vector<Input>& only,
             report::Result& result);
  void conclude(UnderTest& subject, std::optional<TextFailure> failure, const SearchOptions& search,
                const std::string& group, report::Result& result);
  [[nodiscard]] SavedFailure saved_for(const Submission& submission, const SearchOptions& search,
                                       const std::string& group) const;
  [[nodiscard]] GivenCase suite_case(std::size_t index) const;
  [[nodiscard]] std::vector<Input> recalled(const SavedFailure& saved) const;
  std::optional<TextFailure> failure_on_the_suite(UnderTest& subject, unsigned jobs, report::Result& result) const;

  const Jury& jury_;
  CheckOptions options_;
  std::optional<StoredSuite> suite_;
  std::set<const Group*> searchable_groups_;
  Diagnoser diagnoser_;
};

/// Grades them all, or one shard of them. For a class, `journal` is opened, for the caller to finish once the results
/// are safe.
report::Report check_all(const Jury& jury, const Submissions& submissions, const CheckOptions& options,
                         std::optional<Journal>& journal);

/// The report's counterexamples, smallest first and each once, but for those that are unsure.
std::vector<formats::TestCase> counterexamples_of(const report::Report& report);

}  // namespace rulefuzz::jobs
