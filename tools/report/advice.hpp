// What every kind of report says to a learner in the same words.
#pragma once

#include "tools/report/report.hpp"

namespace rulefuzz::report {

inline constexpr const char* kNoSuspect = "No line stands out: the evidence is too weak to name one.";
inline constexpr const char* kEvidenceOnly = "An edit is evidence, and no proof: check it against the statement.";

/// The words that follow an unsure verdict, as in "WA, if this input is legal". Empty for a sure one.
std::string caveat_of(const Result& result);
/// The sentence that says what is doubted. Empty for no doubt.
std::string words_on(const Counterexample& example);
/// What an AC rests on, in sentences. None for any other verdict.
std::vector<Note> basis_of(const Result& result);

/// The next thing to try, in English. Empty if there is none.
std::string next_step(const Result& result);

/// The start of an input, with " / " for each line break.
std::string in_one_line(std::string_view input);

}  // namespace rulefuzz::report
