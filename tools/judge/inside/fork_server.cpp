// Linked into C, C++ and Rust programs. Given RULEFUZZ_SERVE, the program stops before its static initializers
// and forks once for each request. It uses the C library alone.
#include <cstring>

#include "tools/judge/inside/protocol.hpp"

namespace rulefuzz::inside {
namespace {

void serve_if_asked(int /*argc*/, char** /*argv*/, char** environment) {
  while (*environment != nullptr && std::strcmp(*environment, "RULEFUZZ_SERVE=1") != 0) ++environment;
  if (*environment == nullptr) return;
  for (char request = 0; read(kRequestFd, &request, 1) == 1;) {
    const pid_t child = fork();
    if (child == 0) {
      close(kRequestFd);
      close(kReplyFd);
      return;
    }
    wait_and_reply(child);
  }
  _exit(0);
}

[[gnu::used, gnu::section(".preinit_array")]] void (*const kBeforeInitializers)(int, char**, char**) = serve_if_asked;

}  // namespace
}  // namespace rulefuzz::inside
