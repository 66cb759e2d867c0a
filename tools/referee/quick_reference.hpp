// The reference runs on every case, so one that fills large tables at its start starves a search.
#pragma once

#include "tools/judge/program.hpp"
#include "tools/spec/specification.hpp"

namespace rulefuzz {

/// Where the reference does much counted work on the first sample, an accepted solution that does not takes its place.
void prefer_a_quick_reference(Specification& spec, const judge::JudgeOptions& options);

}  // namespace rulefuzz
