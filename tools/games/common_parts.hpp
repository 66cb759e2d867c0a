// What every game has.
#pragma once

#include "tools/referee/game.hpp"
#include "tools/spec/specification.hpp"

namespace rulefuzz::catalog {

inline const std::string kDebugOutputFault = "prints_debug_output";

/// The fault of printing more than the answer.
Fault debug_output_fault(const Solver& oracle);

struct Mistake {
  std::string fault;
  std::string right;
  std::string wrong;
};

/// The accepted source, and a copy of it with each mistake put in.
void add_solutions(const std::string& source, const std::vector<Mistake>& mistakes, Specification& spec);

}  // namespace rulefuzz::catalog
