// Runs a submission on its package's own tests, as the judge would.
#pragma once

#include "tools/hunt/hunt.hpp"

namespace rulefuzz::jobs {

/// The first failure, or the first whose verdict is not among `passed_over` if there is one. Sets the result's
/// `stored_tests`. A test that the validator refuses condemns nobody.
std::optional<TextFailure> run_own_tests(const Problem& problem, judge::Program& program,
                                         const std::set<Verdict>& passed_over, unsigned jobs, report::Result& result);

}  // namespace rulefuzz::jobs
