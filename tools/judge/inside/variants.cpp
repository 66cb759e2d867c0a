// What a C or C++ schema calls. tools/mutants/schema.hpp describes the setting and the marks.
// It uses the C library alone.
#include <unistd.h>

#include <cstdio>

#include "tools/judge/inside/protocol.hpp"

extern "C" {
int rulefuzz_variant = 0;
}

namespace rulefuzz::inside {
namespace {

constexpr int kMostRegions = 1 << 14;
int chosen_region = -1;
int marks = STDOUT_FILENO;
long fuel = 1;
long counts[kMostRegions];

[[gnu::constructor(101)]] void read_setting() {
  char setting[64] = {};
  if (pread(kFirstExtraFd, setting, sizeof setting - 1, 0) < 0) _exit(1);
  // NOLINTNEXTLINE(cert-err34-c): rulefuzz wrote these numbers.
  if (std::sscanf(setting, "%d %d %ld", &chosen_region, &rulefuzz_variant, &fuel) != 3) _exit(1);
  if (chosen_region < 0) marks = dup(marks);  // A function's driver sets standard output aside.
}

}  // namespace

extern "C" int rulefuzz_at(int region) {
  if (--fuel < 0) _exit(kTooMuchWork);
  if (chosen_region >= 0 || region >= kMostRegions) return static_cast<int>(region == chosen_region);
  const long count = ++counts[region];
  if ((count & (count - 1)) == 0) dprintf(marks, "\2%d\3", region);
  return 0;
}

}  // namespace rulefuzz::inside
