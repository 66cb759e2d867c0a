// The smallest inputs on which the submissions of a vote differ, with no clear majority.
#pragma once

#include "tools/check/check.hpp"

namespace rulefuzz::jobs {

std::vector<report::Dispute> disputes_among(const std::vector<Submission>& submissions, const Jury& jury,
                                            const SearchOptions& search);

}  // namespace rulefuzz::jobs
