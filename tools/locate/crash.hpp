// The line at which a run goes wrong, as its runtime or the sanitizers tell it.
#pragma once

#include "tools/locate/locate.hpp"

namespace rulefuzz::locating {

struct Lead {
  std::size_t line;
  Note reason;
  std::optional<std::string> fix = {};
};

/// C and C++ are built anew for it, and there a wrong answer may have such a line too.
std::optional<Lead> crash_of(const Failing& failing);

}  // namespace rulefuzz::locating
