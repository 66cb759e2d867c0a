// Cases on the edge of a stock answer, such as "no" or -1. Their values only just fit each other, which leaves a
// greedy or careless solution no slack.
#pragma once

#include "tools/search/rounds.hpp"

namespace rulefuzz::search {

/// Takes a case of the corpus, and moves the numbers of one label from one extreme toward the other, one at a time,
/// for as long as the answer is not that of the other. The input is empty where that answer is no usual one.
Attempt on_an_edge(const Jury& jury, const Corpus& corpus, Rng& rng);

}  // namespace rulefuzz::search
