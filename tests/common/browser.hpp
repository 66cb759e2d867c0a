// Pages as Chromium shows them.
#pragma once

#include "tests/common/harness.hpp"

namespace rulefuzz::test {

/// Prints the document of a local page once its scripts have run.
Words browser_on(const fs::path& page);

}  // namespace rulefuzz::test
