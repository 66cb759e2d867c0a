// What the instrumented code of a test leaves behind in one run. The hooks of rulefuzz::guided write it.
#pragma once

#include <cstdint>

#include "rulefuzz/engine/strategy.hpp"

namespace rulefuzz::detail {

/// It lies in memory that an isolated run shares. It has C arrays, as the hooks may call no inline function of the
/// standard library: the linker may have kept the user's instrumented copy of it.
struct Trace {
  static constexpr std::uint32_t kSlots = 1 << 14;
  static constexpr std::uint32_t kMostSites = kSlots / 2;
  static constexpr std::uint32_t kMostMismatches = 256;
  static constexpr std::uint32_t kMostBytes = 48;

  struct Site {
    std::uint32_t place;  // In the program's code.
    std::uint32_t times;
    std::uint16_t slot;
    std::uint8_t mismatches;  // Of those that were recorded.
    bool is_a_comparison;
    float difference;  // The nearest to 0.
  };
  struct Side {
    std::uint32_t size;
    char bytes[kMostBytes];
  };
  struct Unequal {
    std::uint64_t occasion;
    Mismatch::Kind kind;
    bool wanted_is_constant;
    Side seen;
    Side wanted;
  };

  std::uint32_t site_count;
  std::uint32_t mismatch_count;
  std::uint32_t answer_size;
  std::uint16_t slots[kSlots];  // One more than the index of a site.
  Site sites[kMostSites];
  Unequal mismatches[kMostMismatches];
  char answer[256];
};

/// Null unless a watched run is in the reference or the candidate.
extern constinit thread_local Trace* active_trace;

extern constinit bool hooks_are_linked;

void set_tracing(bool is_on);

}  // namespace rulefuzz::detail
