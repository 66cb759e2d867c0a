// Edits of a case's text. Unlike an edit of choices, what they put in may come from anywhere.
#pragma once

#include <string>
#include <vector>

#include "rulefuzz/engine/random.hpp"

namespace rulefuzz::jobs {

/// With a line or a word of `other`, or one of the `words` misspelled, in place of one of its own.
std::string reworded(std::string text, const std::string& other, const std::vector<std::string>& words, Rng& rng);

}  // namespace rulefuzz::jobs
