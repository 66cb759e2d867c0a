#include "rulefuzz/reference/judge_text.hpp"
#include "tests/libfuzzer/target.hpp"

void rulefuzz::fuzz(std::string_view bytes) {
  TextReader reader(bytes);
  require(reference::is_legal_dice(reference::read_dice(reader)));
}
