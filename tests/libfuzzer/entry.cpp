#include "rulefuzz/reference/text_reader.hpp"
#include "tests/libfuzzer/target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {  // NOLINT(readability-identifier-naming)
  try {
    rulefuzz::fuzz({data, size});
  } catch (const rulefuzz::ParseError&) {
    return 0;
  }
  return 0;
}
