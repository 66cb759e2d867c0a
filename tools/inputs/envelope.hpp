// What a problem's own inputs are like. A validator often allows more than the statement does.
#pragma once

#include <set>
#include <string>

namespace rulefuzz {

class Envelope {
 public:
  /// `start` may be only the first part of an input of so many bytes.
  void add(std::string_view start, std::size_t bytes);
  /// Whether the text is not far longer than all that were added, has no far larger number, and no new kind of word.
  [[nodiscard]] bool holds(std::string_view text) const;

 private:
  std::size_t most_bytes_ = 0;
  double largest_number_ = 0;
  std::set<std::size_t> places_;  // After the point, of the reals.
  bool has_words_ = false;
};

}  // namespace rulefuzz
