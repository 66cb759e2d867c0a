// The ways to confine a process, and what each of them needs.
#pragma once

#include <csignal>

#include "tools/judge/languages.hpp"

namespace rulefuzz::judge {

enum class Confinement { bubblewrap, landlock, none };
std::string name_of(Confinement confinement);

/// What a confined process may touch, beyond the system's programs and libraries.
struct Access {
  std::vector<fs::path> readable;
  std::vector<fs::path> writable;
  fs::path scratch;
  std::size_t scratch_bytes = 0;
};

/// Where the scratch folder lies inside bubblewrap.
inline const fs::path kMountedScratch = "/scratch";

/// The command line that goes before the warden's.
Arguments bubblewrap_command(const Access& access);
/// The paths for the warden to allow.
Arguments landlock_rules(const Access& access);
/// A seccomp program, for the warden to load.
std::string system_call_filter(Confinement confinement, int landlock_version);
int kernels_landlock_version();
/// Where Landlock cannot keep signals inside, the filter sends none, and ends a program that aborts with this one.
inline constexpr int kStandInForAbort = SIGSYS;

}  // namespace rulefuzz::judge
