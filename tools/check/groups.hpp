// Judges a subject in each group of a problem, as a narrower problem of its own, and works out the points.
#pragma once

#include "tools/check/searching.hpp"

namespace rulefuzz::jobs {

/// Those whose bounds are known: a group whose validator takes the others' tests too has only its stored ones.
std::set<const Group*> searchable_groups(const Jury& jury);

/// Gives a result its verdict, and follows up a failure. The group's name keeps its saved counterexample apart.
using Conclude = std::function<void(UnderTest&, std::optional<TextFailure>, const std::string& group, report::Result&)>;

void judge_by_groups(UnderTest& subject, const std::set<const Group*>& searchable, const std::vector<Input>& first,
                     const SearchOptions& search, const Conclude& conclude, report::Result& result);

}  // namespace rulefuzz::jobs
