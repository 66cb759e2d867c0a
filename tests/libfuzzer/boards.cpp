#include "optimized/bulk_text.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "tests/libfuzzer/target.hpp"

// The fast parser may give up early, but what it takes must be what the reference parser reads.
void rulefuzz::fuzz(std::string_view bytes) {
  const std::string padded = std::string(bytes) + std::string(128, ' ');
  std::string fast;
  TextReader reader(std::string_view(padded).substr(0, optimized::solve_plain_boards(padded, 1, fast)));
  std::string slow;
  try {
    while (!reader.at_end()) slow += reference::tile_text(optimized::search(reference::read_board(reader), 1));
  } catch (const ParseError&) {
    require(false);
  }
  require(fast == slow);
}
