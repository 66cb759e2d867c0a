#include "tools/search/rewording.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

// With a letter or two dropped, doubled, or exchanged with the next.
std::string misspelled(std::string word, Rng& rng) {
  for (int slips = rng.below(3); slips > 0 && word.size() > 1; --slips) {
    const std::size_t at = rng.below(word.size() - 1);
    switch (rng.below(3)) {
      case 0: word.erase(at + rng.below<std::size_t>(2), 1); break;
      case 1: word.insert(at + 1, 1, rng.pick(word)); break;
      default: std::swap(word[at], word[at + 1]);
    }
  }
  return word;
}

}  // namespace

std::string reworded(std::string text, const std::string& other, const std::vector<std::string>& words, Rng& rng) {
  const auto parts_of = rng.percent(50) ? lines_of : words_of;
  const std::vector<std::string_view> own = parts_of(text);
  const std::vector<std::string_view> theirs = parts_of(other);
  if (own.empty() || theirs.empty()) return text;
  const std::string_view gone = rng.pick(own);
  const bool is_number = gone.find_first_not_of("0123456789-. ") == std::string_view::npos;
  const std::string put = !is_number && !words.empty() && rng.percent(50) ? misspelled(rng.pick(words), rng)
                                                                          : std::string(rng.pick(theirs));
  const auto start = static_cast<std::size_t>(gone.data() - text.data());
  if (!is_number && rng.percent(25)) return text.insert(start + rng.below(gone.size() + 1), put);
  return text.replace(start, gone.size(), put);
}

}  // namespace rulefuzz::jobs
