// The hard limits that rulefuzz was started under, which it cannot lift for the programs that it runs.
#pragma once

#include "tools/judge/cell.hpp"

namespace rulefuzz::judge {

/// Those that are tighter than a judge's, such as "ulimit -v 2000000". Mostly empty.
std::string inherited_limits();

/// Each thread reserves a whole stack, so under a limit on address space stacks are smaller.
std::size_t affordable_stack(const Limits& limits);

/// Throws ToolError if one of them may be what ended this run, or cut its output short.
void require_unhindered(const RunRecord& record, const Limits& limits);

}  // namespace rulefuzz::judge
