#include "tools/referee/appetite.hpp"

namespace rulefuzz {

// One that looks for another value skips all the blank lines. One that does not reads only a buffer's length of them.
bool Appetite::reads_on_after(const Input& input) const {
  constexpr std::size_t kBlankLines = 1 << 17;
  return solution_.built().run_once({input.text() + std::string(kBlankLines, '\n')}).read_to_the_end;
}

bool Appetite::reads_past_the_end_of(const Input& input) const {
  if (!inputs_.sources().is_guessed(input) || inputs_.samples().empty() || solution_.options.partner) return false;
  std::call_once(sampling_, [this] {
    always_reads_on_ =
        std::ranges::any_of(inputs_.samples(), [this](const Sample& sample) { return reads_on_after(sample.input); });
  });
  return !always_reads_on_ && reads_on_after(input);
}

}  // namespace rulefuzz
