// The one catalog of problems.
#pragma once

#include "rulefuzz/problems/problem.hpp"

namespace rulefuzz {

/// A built-in name, a problem.toml, or the folder that holds one. Throws InputError.
Problem find_problem(const std::string& name, const judge::JudgeOptions& options = {});

/// 12100 for five moves, and 12094 for ten.
Problem tile_problem(int moves);
Problem dice_problem();
Problem described_problem(const fs::path& file, const judge::JudgeOptions& options);

/// The fault of printing more than the answer, which every built-in problem has.
Fault debug_output_fault(const Solver& oracle);

struct Mistake {
  std::string fault;
  std::string right;
  std::string wrong;
};
/// The accepted source, and a copy of it with each mistake put in.
void add_solutions(const std::string& source, const std::vector<Mistake>& mistakes, Package& package);

}  // namespace rulefuzz
