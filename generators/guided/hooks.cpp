// What the instrumented code of a test calls: at each branch, and at each comparison of numbers or texts.
#include "tools/engine/trace.hpp"

namespace rulefuzz::detail {
namespace {

using Kind = Mismatch::Kind;

constexpr std::uint8_t kMostMismatchesOfASite = 8;
constexpr std::uint32_t kMostOccasionsOfASite = 64;
constexpr std::uint64_t kMostCasesOfASwitch = 64;

[[gnu::constructor]] void announce() { hooks_are_linked = true; }

// From a fixed point of the program, so that where it is loaded changes nothing.
std::uint32_t place_of(const void* caller) {
  return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(caller) -
                                    reinterpret_cast<std::uintptr_t>(announce));
}

// Counts the visit. Null once the table is full.
[[gnu::always_inline]] inline Trace::Site* visit(Trace& trace, std::uint32_t place) {
  for (std::uint32_t slot = place * 2654435761U >> 18;; slot = (slot + 1) % Trace::kSlots) {
    if (trace.slots[slot] == 0) {
      if (trace.site_count == Trace::kMostSites) return nullptr;
      trace.sites[trace.site_count] = {.place = place, .slot = static_cast<std::uint16_t>(slot)};
      trace.slots[slot] = static_cast<std::uint16_t>(++trace.site_count);
    }
    Trace::Site& site = trace.sites[trace.slots[slot] - 1];
    if (site.place != place) continue;
    ++site.times;
    return &site;
  }
}

struct Bytes {
  const void* start;
  std::size_t size;
};

void copy_to(Trace::Side& side, Bytes bytes) {
  side.size = bytes.size < Trace::kMostBytes ? static_cast<std::uint32_t>(bytes.size) : Trace::kMostBytes;
  __builtin_memcpy(side.bytes, bytes.start, side.size);
}

void note(std::uint32_t place, Kind kind, Bytes seen, Bytes wanted, float difference, bool wanted_is_constant) {
  Trace& trace = *active_trace;
  Trace::Site* const site = visit(trace, place);
  if (site == nullptr) return;
  if (!site->is_a_comparison || __builtin_fabsf(difference) < __builtin_fabsf(site->difference))
    site->difference = difference;
  site->is_a_comparison = true;
  // A text may be held against a whole table of words at one site.
  const std::uint32_t most = kind == Kind::text ? kMostOccasionsOfASite : kMostMismatchesOfASite;
  if (difference == 0 || site->mismatches == most || trace.mismatch_count == Trace::kMostMismatches) return;
  ++site->mismatches;
  Trace::Unequal& sides = trace.mismatches[trace.mismatch_count++];
  sides.occasion = std::uint64_t{place} << 32 | (site->times < kMostOccasionsOfASite ? site->times : 0);
  sides.kind = kind;
  sides.wanted_is_constant = wanted_is_constant;
  copy_to(sides.seen, seen);
  copy_to(sides.wanted, wanted);
}

template <class Integer>
void note_integers(std::uint32_t place, Integer seen, Integer wanted, bool wanted_is_constant) {
  std::int64_t exact = 0;
  const float difference = __builtin_sub_overflow(seen, wanted, &exact)
                               ? static_cast<float>(seen) - static_cast<float>(wanted)
                               : static_cast<float>(exact);
  note(place, Kind::integer, {&seen, sizeof seen}, {&wanted, sizeof wanted}, difference, wanted_is_constant);
}

void note_reals(const void* caller, double one, double other) {
  if (active_trace == nullptr) return;
  note(place_of(caller), Kind::real, {&one, sizeof one}, {&other, sizeof other}, static_cast<float>(one - other),
       false);
}

// Their difference is the count of bytes from the first that differs.
int note_texts(const void* caller, Bytes one, Bytes other, int order) {
  std::size_t same = 0;
  while (same < one.size && same < other.size &&
         static_cast<const char*>(one.start)[same] == static_cast<const char*>(other.start)[same])
    ++same;
  const std::size_t longest = one.size > other.size ? one.size : other.size;
  note(place_of(caller), Kind::text, one, other, static_cast<float>(longest - same), false);
  return order;
}

Bytes up_to_its_end(const char* text, std::size_t most) {
  std::size_t size = 0;
  while (size < most && text[size] != 0) ++size;
  return {text, size};
}

}  // namespace
}  // namespace rulefuzz::detail

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,cert-dcl37-c,cert-dcl51-cpp): the compiler's
// and the linker's names.
extern "C" {
using namespace rulefuzz::detail;

void __sanitizer_cov_trace_pc() {
  if (active_trace != nullptr) visit(*active_trace, place_of(__builtin_return_address(0)));
}

// A constant comes first.
#define RULEFUZZ_COMPARISON(bytes, Integer)                                                         \
  void __sanitizer_cov_trace_cmp##bytes(Integer a, Integer b) {                                     \
    if (active_trace != nullptr) note_integers(place_of(__builtin_return_address(0)), a, b, false); \
  }                                                                                                 \
  void __sanitizer_cov_trace_const_cmp##bytes(Integer a, Integer b) {                               \
    if (active_trace != nullptr) note_integers(place_of(__builtin_return_address(0)), b, a, true);  \
  }
RULEFUZZ_COMPARISON(1, std::int8_t)
RULEFUZZ_COMPARISON(2, std::int16_t)
RULEFUZZ_COMPARISON(4, std::int32_t)
RULEFUZZ_COMPARISON(8, std::int64_t)

void __sanitizer_cov_trace_cmpf(float a, float b) { note_reals(__builtin_return_address(0), a, b); }
void __sanitizer_cov_trace_cmpd(double a, double b) { note_reals(__builtin_return_address(0), a, b); }

// The cases start with their count and their width in bits.
void __sanitizer_cov_trace_switch(std::int64_t value, const std::int64_t* cases) {
  if (active_trace == nullptr) return;
  for (std::uint32_t index = 0; index < cases[0] && index < kMostCasesOfASwitch; ++index) {
    const std::uint32_t place = place_of(__builtin_return_address(0)) + (index << 26);
    const std::int64_t wanted = cases[2 + index];
    cases[1] == 64 ? note_integers(place, value, wanted, true)
                   : note_integers(place, static_cast<std::int32_t>(value), static_cast<std::int32_t>(wanted), true);
  }
}

int __real_memcmp(const void* one, const void* other, std::size_t size);
int __real_strcmp(const char* one, const char* other);
int __real_strncmp(const char* one, const char* other, std::size_t most);

int __wrap_memcmp(const void* one, const void* other, std::size_t size) {
  const int order = __real_memcmp(one, other, size);
  return active_trace == nullptr ? order : note_texts(__builtin_return_address(0), {one, size}, {other, size}, order);
}

[[gnu::alias("__wrap_memcmp")]] int __wrap_bcmp(const void* one, const void* other, std::size_t size);

int __wrap_strncmp(const char* one, const char* other, std::size_t most) {
  const int order = __real_strncmp(one, other, most);
  if (active_trace == nullptr) return order;
  return note_texts(__builtin_return_address(0), up_to_its_end(one, most), up_to_its_end(other, most), order);
}

int __wrap_strcmp(const char* one, const char* other) {
  const int order = __real_strcmp(one, other);
  if (active_trace == nullptr) return order;
  return note_texts(__builtin_return_address(0), up_to_its_end(one, Trace::kMostBytes),
                    up_to_its_end(other, Trace::kMostBytes), order);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,cert-dcl37-c,cert-dcl51-cpp)
