// `check PACKAGE` with no path: what a setter wants to know beyond each solution's verdict.
#pragma once

#include "tools/check/check.hpp"

namespace rulefuzz::jobs {

/// Holds the stored tests against the validators, and says which wrong solutions they let through.
void finish_audit(const Jury& jury, const CheckOptions& options, report::Report& report);

}  // namespace rulefuzz::jobs
