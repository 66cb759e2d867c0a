#include "tests/libfuzzer/target.hpp"
#include "tools/inputs/ctd/memory.hpp"
#include "tools/inputs/ctd/run.hpp"

// A script is run forward on the text, and backward.
void rulefuzz::fuzz(std::string_view bytes) {
  const auto [source, view] = program_and_text(bytes);
  const std::string text(view);
  const ctd::Prepared script{.syntax = ctd::parse(source), .allowance = {.steps = 500, .steps_per_byte = 0}};
  try {
    const choices::Made read = ctd::run(script, {}, &text);
    require(read.refusal || read.text == text);
    static_cast<void>(ctd::run(script, {.mix = choices::Mix{.seed = text.size()}, .most_values = 30}, nullptr));
  } catch (const ctd::Runaway&) {
    return;
  }
}
