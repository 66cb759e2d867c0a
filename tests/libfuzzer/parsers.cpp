// A libFuzzer target for every parser of users' text. The bytes are a description, then NUL, then an input.
#include <cstdlib>

#include "generators/language/described.hpp"
#include "optimized/bulk_text.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "tools/inputs/guess/guess.hpp"
#include "tools/inputs/inside/pattern.hpp"

namespace rulefuzz {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

// The fast parser may give up early, but what it takes must be what the reference parser reads.
void fuzz_boards(std::string_view text) {
  const std::string padded = std::string(text) + std::string(128, ' ');
  std::string fast;
  TextReader reader(std::string_view(padded).substr(0, optimized::solve_plain_boards(padded, 1, fast)));
  std::string slow;
  while (!reader.at_end()) slow += reference::tile_text(optimized::search(reference::read_board(reader), 1));
  require(fast == slow);
}

void fuzz_dice(std::string_view text) {
  TextReader reader(text);
  require(reference::is_legal_dice(reference::read_dice(reader)));
}

// What is read, or drawn, is written the same again from its choices.
void fuzz_description(std::string_view description, std::string_view text) {
  const auto maker = std::make_shared<const language::Described>(description);
  for (const choices::Input& input :
       {maker->read_or_empty(text), maker->make({.mix = choices::Mix{.seed = text.size()}, .most_values = 200})}) {
    if (input) require(maker->run({.given = input.tape().choices, .is_exact = true}).text == input.text());
  }
}

// A guess is a description that reads its own sample.
void fuzz_guess(const std::string& sample) {
  if (const auto description = guess::description_of({sample})) fuzz_description(*description, sample);
}

void fuzz_pattern(const std::string& pattern, std::string_view text) {
  if (const auto parsed = testlib::Pattern::parse(pattern)) static_cast<void>(parsed->matches(text));
}

}  // namespace
}  // namespace rulefuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {  // NOLINT(readability-identifier-naming)
  using namespace rulefuzz;
  const std::string_view text(data, size);
  const std::size_t cut = std::min(text.find('\0'), size);
  fuzz_boards(text);
  cut == size ? fuzz_guess(std::string(text)) : fuzz_pattern(std::string(text.substr(0, cut)), text.substr(cut + 1));
  try {
    cut == size ? fuzz_dice(text) : fuzz_description(text.substr(0, cut), text.substr(cut + 1));
  } catch (const ParseError&) {
    return 0;
  }
  return 0;
}
