// Small mutants of the reference: the faults of a problem that lists none.
#pragma once

#include "tools/problems/problem.hpp"

namespace rulefuzz::jobs {

inline const std::string kMutantFamily = "mutant";

/// Those that compile. Some may be right: only an input that exposes one makes it a fault.
std::vector<Fault> mutants_of_reference(const Problem& problem, const judge::JudgeOptions& options, unsigned jobs);

}  // namespace rulefuzz::jobs
