// `solve --many`: answers a stream of inputs in order, in constant memory.
#pragma once

#include "tools/referee/jury.hpp"

namespace rulefuzz::jobs {

/// Throws ToolError if the input has no answer.
std::string solved(const Jury& jury, bool by_reference, const Input& input);

/// `emit` gets the answers in order. Those before an illegal input are emitted before InputError is thrown.
void solve_many(const Jury& jury, bool by_reference, const fs::path& file, unsigned jobs,
                const std::function<void(std::string_view)>& emit);

}  // namespace rulefuzz::jobs
