// New cases from those of a corpus.
#pragma once

#include "tools/inputs/constants.hpp"
#include "tools/inputs/sources.hpp"
#include "tools/search/corpus.hpp"

namespace rulefuzz::search {

/// It has yet to pass the gate, and is empty where the maker refuses the edit.
Input breed(const Corpus& corpus, const Sources& sources, const Constants& constants, Rng& rng);

}  // namespace rulefuzz::search
