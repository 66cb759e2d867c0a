// Two programs that talk. Every byte passes through rulefuzz, and neither side sees the end of its input before the
// other has exited. So what ended the dialogue does not depend on the machine's load.
#pragma once

#include "tools/judge/program.hpp"

namespace rulefuzz::judge {

struct Speaker {
  Program& program;
  Request request;
};

struct Dialogue {
  RunRecord solution;  // With the transcript.
  RunRecord judge;
  bool judge_heard_the_end = false;  // Otherwise nothing that the solution did later could have swayed it.
  bool judge_was_stopped = false;    // As the solution had passed a limit, or both waited.
};

/// Once the judge has ended without accepting, the solution is stopped.
Dialogue converse(const Speaker& solution, const Speaker& judge, const std::function<bool(const RunRecord&)>& accepts);

}  // namespace rulefuzz::judge
