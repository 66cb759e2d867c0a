#include "tools/inputs/guess/guess.hpp"

#include "tests/libfuzzer/target.hpp"

// A guess is a description that reads its own sample.
void rulefuzz::fuzz(std::string_view bytes) {
  const std::vector<std::string> samples{std::string(bytes)};
  const std::optional<guess::Form> form = guess::form_of(samples);
  require(!form || form->reads(samples));
}
