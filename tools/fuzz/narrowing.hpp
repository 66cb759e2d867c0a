// An implementation may be right for the sizes and tiles that it was written for, as a 4x4 bitboard is.
#pragma once

#include "tools/fuzz/rule.hpp"

namespace rulefuzz::fuzzing {

/// For a rule that has failed: the flags under which a whole search passes. Nothing if there are none of any use.
std::optional<Note> limits_of_agreement(const Rule& rule, const Plan& plan);

}  // namespace rulefuzz::fuzzing
