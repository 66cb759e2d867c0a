// Seeks a doubted failure again, among the inputs that surely are legal.
#pragma once

#include "tools/search/shrinking.hpp"

namespace rulefuzz::jobs {

/// The smallest such failure that is found. It starts from `first`, unless that is doubted itself.
std::optional<TextFailure> surely_legal_failure(const Referee& referee, const TextFailure& first,
                                                const SearchOptions& search);

}  // namespace rulefuzz::jobs
