#include "generators/language/described.hpp"
#include "tests/libfuzzer/target.hpp"

// What is read, or drawn, is written the same again from its choices.
void rulefuzz::fuzz(std::string_view bytes) {
  const auto [description, text] = program_and_text(bytes);
  const auto maker = std::make_shared<const language::Described>(description);
  for (const choices::Input& input :
       {maker->read_or_empty(text), maker->make({.mix = choices::Mix{.seed = text.size()}, .most_values = 30})}) {
    if (input) require(maker->run({.given = input.tape().choices, .is_exact = true}).text == input.text());
  }
}
