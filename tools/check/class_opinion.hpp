// What a class as a whole says of its failures.
#pragma once

#include "tools/check/searching.hpp"

namespace rulefuzz::jobs {

/// The inputs of the report's counterexamples that are legal, smallest first and each once.
std::vector<Input> inputs_failed_in(const Jury& jury, const report::Report& report);

/// Where more than half of a class gives one answer against a lone reference, that is remarked on, and the failures on
/// that input become unsure.
void doubt_a_contradicted_reference(const Jury& jury, const std::vector<Submission>& submissions, unsigned jobs,
                                    report::Report& report);

}  // namespace rulefuzz::jobs
