// `solve --many`: answers a stream of inputs in order, in constant memory.
#pragma once

#include "tools/problems/problem.hpp"

namespace rulefuzz::jobs {

/// `emit` gets the answers in order. Those before an illegal input are emitted before InputError is thrown.
void solve_many(const Problem& problem, bool by_reference, const fs::path& file, unsigned jobs,
                const std::function<void(std::string_view)>& emit);

}  // namespace rulefuzz::jobs
