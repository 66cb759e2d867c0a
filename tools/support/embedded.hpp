// Files built into the program, so that it needs nothing beside it.
#pragma once

#include <string_view>

namespace rulefuzz {

/// `name` is the file's path in the source tree, or "warden", "fork_server.o" or "local_files.o".
std::string_view embedded(std::string_view name);

}  // namespace rulefuzz
