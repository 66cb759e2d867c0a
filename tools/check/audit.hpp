// `check PACKAGE` with no path: what a setter wants to know beyond each solution's verdict.
#pragma once

#include "tools/check/check.hpp"

namespace rulefuzz::jobs {

/// Settles who is wrong where right solutions disagree, holds the stored tests against the validators, and says which
/// wrong solutions they let through.
void finish_audit(const Problem& problem, const CheckOptions& options, report::Report& report);

}  // namespace rulefuzz::jobs
