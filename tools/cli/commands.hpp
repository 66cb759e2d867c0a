// The commands. Each returns its exit code.
#pragma once

#include "tools/cli/arguments.hpp"

namespace rulefuzz::cli {

inline constexpr int kInterruptedExit = 130;

int run_check(const Arguments& arguments);  // And shrink.
int run_fuzz(const Arguments& arguments);
int run_combine(const Arguments& arguments);
int run_solve(const Arguments& arguments);
int run_validate(const Arguments& arguments);
int run_gen(const Arguments& arguments);
int run_score(const Arguments& arguments);
int run_faults(const Arguments& arguments);
int run_init(const Arguments& arguments);
int run_doctor(const Arguments& arguments);

}  // namespace rulefuzz::cli
