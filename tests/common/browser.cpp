#include "tests/common/browser.hpp"

#include <unistd.h>

namespace rulefuzz::test {

Words browser_on(const fs::path& page) {
  Words command{"chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=profile",
                "--allow-file-access-from-files",
                "--dump-dom",
                "file://" + page.string()};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");
  return command;
}

}  // namespace rulefuzz::test
