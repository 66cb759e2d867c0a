// Small mutants of the reference: the faults of a problem that lists none.
#pragma once

#include "tools/referee/jury.hpp"

namespace rulefuzz::jobs {

inline const std::string kMutantFamily = "mutant";

/// Those that compile. Some may be right: only an input that exposes one makes it a fault. An impatient run of
/// one is skipped if it seems to loop for ever.
std::vector<Fault> mutants_of_reference(const Jury& jury, unsigned jobs);

}  // namespace rulefuzz::jobs
