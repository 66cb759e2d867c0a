// The Landlock interface, spelled out because the kernel is often newer than its headers.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

namespace rulefuzz::inside::landlock {

struct Ruleset {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};

struct [[gnu::packed]] PathRule {
  std::uint64_t access;
  std::int32_t fd;
};

inline constexpr std::uint64_t kRead = 0b1101;                // Execute, read files, list folders.
inline constexpr std::uint64_t kForFiles = 0b111 | 1U << 14;  // Execute, write, read, truncate.
inline constexpr std::uint64_t kAllButDevices = ~std::uint64_t{1U << 6 | 1U << 11 | 1U << 15};
inline constexpr int kFirstVersionWithSignalScope = 6;

/// 0 or less if the kernel has no Landlock.
inline int version() { return static_cast<int>(syscall(SYS_landlock_create_ruleset, nullptr, 0, 1)); }

inline Ruleset everything_known(int abi) {
  const int file_rights = abi >= 5 ? 16 : abi >= 3 ? 15 : abi >= 2 ? 14 : 13;
  return {(std::uint64_t{1} << file_rights) - 1, abi >= 4 ? 3U : 0U, abi >= kFirstVersionWithSignalScope ? 3U : 0U};
}

}  // namespace rulefuzz::inside::landlock
