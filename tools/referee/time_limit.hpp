// The time limit of a package that states none.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz {

/// By the package's own rule. It is kept in the build cache, as it runs every right solution on every test.
double derived_time_limit(const Specification& spec, const judge::JudgeOptions& options);

}  // namespace rulefuzz
