// Looks for an input on which one built submission fails.
#pragma once

#include "tools/check/submissions.hpp"
#include "tools/referee/subject_program.hpp"
#include "tools/referee/tally.hpp"
#include "tools/search/shrinking.hpp"

namespace rulefuzz::jobs {

/// A submission as a subject, with its referee and the rulings so far.
struct UnderTest {
  UnderTest(const Jury& jury, const Submission& given);

  const Submission& submission;
  std::shared_ptr<SubjectProgram> built;
  Referee referee;
  Tally tally;
};

/// Tries `first`, and then searches. Adds to the result what the search has to say.
std::optional<TextFailure> search_for_failure(UnderTest& subject, const SearchOptions& search,
                                              const std::vector<Input>& first, report::Result& result);

/// Tries these inputs, and no others.
std::optional<TextFailure> failure_among(const std::vector<Input>& inputs, UnderTest& subject,
                                         const SearchOptions& search, report::Result& result);

}  // namespace rulefuzz::jobs
