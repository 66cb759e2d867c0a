// The audit of a problem's checker and validators.
#pragma once

#include "tools/referee/jury.hpp"
#include "tools/search/search_options.hpp"

namespace rulefuzz::jobs {

/// By edits of right outputs.
std::vector<report::JudgeFault> faults_of_the_checker(const Jury& jury, const SearchOptions& search);

/// By legal inputs with junk after them, and with a value just past a bound of the statement.
std::vector<report::JudgeFault> faults_of_the_validators(const Jury& jury, const SearchOptions& search);

}  // namespace rulefuzz::jobs
