// Looks for an input on which one built submission fails.
#pragma once

#include "tools/check/submissions.hpp"
#include "tools/hunt/hunt.hpp"
#include "tools/hunt/search_options.hpp"

namespace rulefuzz::jobs {

struct Suspect {
  const Submission& submission;
  judge::JudgeOptions options;
  std::shared_ptr<judge::Program> program;
  Solver solver = solver_from(program);
};

/// Tries `first`, and then searches unless `only_those`. Adds to the result what the search has to say.
std::optional<TextFailure> search_for_failure(const Problem& problem, const Suspect& suspect,
                                              const SearchOptions& search, const std::vector<Input>& first,
                                              bool only_those, report::Result& result);

}  // namespace rulefuzz::jobs
