// Tries a problem's own programs before anyone is judged by them.
#pragma once

#include "tools/referee/jury.hpp"

namespace rulefuzz {

struct CheckerTrial {
  Input input;
  std::string answer;  // A sample's own, or else the output.
  std::string output;
};

/// A few small cases, each with a right output.
std::vector<CheckerTrial> trials_for_a_checker(const Jury& jury);

/// Notes a checker that takes none of the reference's outputs, or that takes anything. Tells the comparator of one that
/// wants hints.
/// An audit looks for a checker that takes anything by itself.
void vet_checker(const Jury& jury, bool is_an_audit = false);

/// Throws ProblemError unless the reference gives the samples' answers. Where the user can mend it, it is also held
/// against the accepted solutions on the opening cases.
void vet_reference(const Jury& jury, std::uint64_t seed);

/// Who stands behind an answer: "reference"; "oracle" where that may not be asked, or is too slow; "others" where it is
/// contradicted. Throws ToolError if a built-in problem's two rules differ.
std::string who_confirms(const Jury& jury, const Input& input, const std::string& answer, bool may_ask);

}  // namespace rulefuzz
