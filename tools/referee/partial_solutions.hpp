// A scoring package may call a solution accepted that earns only some of the points.
#pragma once

#include "tools/judge/program.hpp"
#include "tools/spec/specification.hpp"

namespace rulefuzz {

/// Those that fail a sample give no answers from then on, unless all do. They are still audited.
void set_partial_solutions_aside(Specification& spec, const judge::JudgeOptions& options);

}  // namespace rulefuzz
