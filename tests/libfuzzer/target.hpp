// What the libFuzzer targets share. Each defines fuzz(), for one parser of users' text.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace rulefuzz {

/// It may throw ParseError, which is how a parser refuses.
void fuzz(std::string_view bytes);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// For a parser of a language: the bytes are a program, then NUL, then the text that it is run on.
inline std::pair<std::string_view, std::string_view> program_and_text(std::string_view bytes) {
  const std::size_t cut = std::min(bytes.find('\0'), bytes.size());
  return {bytes.substr(0, cut), bytes.substr(std::min(cut + 1, bytes.size()))};
}

}  // namespace rulefuzz
