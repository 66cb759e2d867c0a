#include "tools/inputs/guess/guess.hpp"

#include "tests/libfuzzer/target.hpp"
#include "tools/support/text.hpp"

// A guess is a description that reads its own sample, once pasted spaces are plain.
void rulefuzz::fuzz(std::string_view bytes) {
  const std::vector<std::string> samples{std::string(bytes)};
  const std::optional<guess::Form> form = guess::form_of(samples);
  require(!form || form->reads({with_plain_spaces(bytes)}));
}
