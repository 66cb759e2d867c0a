// The parts of a jury that its answer source works with.
#pragma once

#include "tools/inputs/inputs.hpp"
#include "tools/referee/comparator.hpp"
#include "tools/referee/fault_log.hpp"

namespace rulefuzz {

/// All of these must outlive the source.
struct JuryParts {
  const Specification& spec;
  const judge::JudgeOptions& options;
  const Inputs& inputs;
  const Comparator& comparator;
  FaultLog& faults;
};

}  // namespace rulefuzz
