#include "tests/libfuzzer/target.hpp"
#include "tools/inputs/ctd/regex.hpp"

void rulefuzz::fuzz(std::string_view bytes) {
  const auto [pattern, text] = program_and_text(bytes);
  const ctd::Regex regex(pattern, 0, 10);
  const choices::Script script;
  choices::Choices source(script);
  try {
    require(regex.match(text, source).value_or(0) <= text.size());
  } catch (const choices::Refusal&) {
    return;
  }
}
