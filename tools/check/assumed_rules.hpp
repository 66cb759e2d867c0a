// A verdict may rest on a default that the real judge does not share.
#pragma once

#include "tools/referee/jury.hpp"
#include "tools/report/report.hpp"

namespace rulefuzz::jobs {

/// Adds a remark for each such default that one of the report's failures rests on.
void note_assumed_rules(const Jury& jury, report::Report& report);

}  // namespace rulefuzz::jobs
