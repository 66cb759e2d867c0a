// Small mutants of the reference: the faults of a problem that lists none.
#pragma once

#include "tools/referee/jury.hpp"

namespace rulefuzz::jobs {

inline const std::string kMutantFamily = "mutant";

/// In bytes. On such an input even a right program takes its time.
inline constexpr std::size_t kLongText = 10000;

/// Those that compile. Some may be right: only an input that exposes one makes it a fault.
std::vector<Fault> mutants_of_reference(const Jury& jury, unsigned jobs);

}  // namespace rulefuzz::jobs
