// What -fsanitize-coverage calls. It counts each block's runs, and notes how close each comparison came.
// It uses the C library alone. protocol.hpp describes what it writes.
#include <unistd.h>

#include <bit>
#include <cstdint>

#include "tools/judge/inside/protocol.hpp"

namespace rulefuzz::inside {
namespace {

constexpr std::uint32_t kSlots = 1 << 13;
constexpr std::uint32_t kMostWork = 20000000;

TraceEntry entries[kSlots / 2 + 1];  // The first has the work.
std::uint16_t places[kSlots];
std::uint16_t used = 1;

[[gnu::destructor]] void write_trace() {
  if (pwrite(kFirstExtraFd, entries, used * sizeof entries[0], 0) < 0) _exit(1);
}

// Null once the table is full.
[[gnu::always_inline]] inline TraceEntry* entry_for(std::uint32_t site, std::uint32_t first_value) {
  for (std::uint32_t slot = site * 2654435761U >> 19;; slot = (slot + 1) % kSlots) {
    if (places[slot] != 0 && entries[places[slot]].site != site) continue;
    if (places[slot] == 0 && used > kSlots / 2) return nullptr;
    if (places[slot] == 0) entries[places[slot] = used++] = {site, first_value};
    return &entries[places[slot]];
  }
}

std::uint32_t site_of(const void* caller) {
  return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(caller));
}

void compare(const void* caller, float difference) {
  const auto bits = std::bit_cast<std::uint32_t>(difference);
  TraceEntry* const entry = entry_for(site_of(caller) | kComparisonBit | (difference == 0 ? kEqualityBit : 0), bits);
  // Without the sign, floats are in the order of their bits.
  if (entry != nullptr && bits << 1 < entry->value << 1) entry->value = bits;
}

float difference_of(std::int64_t a, std::int64_t b) {
  std::int64_t difference = 0;
  return __builtin_sub_overflow(a, b, &difference) ? static_cast<float>(a) - static_cast<float>(b)
                                                   : static_cast<float>(difference);
}

}  // namespace
}  // namespace rulefuzz::inside

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,cert-dcl37-c,cert-dcl51-cpp): the compiler's
// names.
extern "C" {
using namespace rulefuzz::inside;

void __sanitizer_cov_trace_pc() {
  if (TraceEntry* const entry = entry_for(site_of(__builtin_return_address(0)), 0)) ++entry->value;
  if (++entries[0].value < kMostWork) return;
  write_trace();
  _exit(kTooMuchWork);
}

#define COMPARISON(bytes, Type)                                                                                        \
  void __sanitizer_cov_trace_cmp##bytes(Type a, Type b) { compare(__builtin_return_address(0), difference_of(a, b)); } \
  void __sanitizer_cov_trace_const_cmp##bytes(Type a, Type b) {                                                        \
    compare(__builtin_return_address(0), difference_of(a, b));                                                         \
  }
COMPARISON(1, std::int8_t)
COMPARISON(2, std::int16_t)
COMPARISON(4, std::int32_t)
COMPARISON(8, std::int64_t)

void __sanitizer_cov_trace_cmpf(float a, float b) { compare(__builtin_return_address(0), a - b); }
void __sanitizer_cov_trace_cmpd(double a, double b) { compare(__builtin_return_address(0), static_cast<float>(a - b)); }
void __sanitizer_cov_trace_switch(std::uint64_t /*value*/, const void* /*cases*/) {}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,cert-dcl37-c,cert-dcl51-cpp)
