// Watches the runs of a test's own functions, for the strategies that learn.
#pragma once

#include "rulefuzz/engine/strategy.hpp"

namespace rulefuzz::detail {

/// Whether the test is linked with rulefuzz::guided.
bool is_guided();

/// Tells what `run` showed, on this thread or in a process that it forks.
void watch(const std::function<void()>& run, Revealed& revealed);

}  // namespace rulefuzz::detail
