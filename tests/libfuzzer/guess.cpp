#include "tools/inputs/guess/guess.hpp"

#include "generators/language/described.hpp"
#include "tests/libfuzzer/target.hpp"

// A guess is a description that reads its own sample.
void rulefuzz::fuzz(std::string_view bytes) {
  const std::optional<std::string> description = guess::description_of({std::string(bytes)});
  if (!description) return;
  try {
    require(static_cast<bool>(std::make_shared<const language::Described>(*description)->read_or_empty(bytes)));
  } catch (const ParseError&) {
    require(false);
  }
}
