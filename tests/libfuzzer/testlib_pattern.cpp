#include "tests/libfuzzer/target.hpp"
#include "tools/inputs/inside/pattern.hpp"

void rulefuzz::fuzz(std::string_view bytes) {
  const auto [pattern, text] = program_and_text(bytes);
  if (const auto parsed = testlib::Pattern::parse(std::string(pattern))) static_cast<void>(parsed->matches(text));
}
