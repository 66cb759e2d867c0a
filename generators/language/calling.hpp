// How the names of a description become the arguments of a function.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rulefuzz::language {

/// A bracket, a string, or any other word of JSON.
struct Atom {
  enum class Kind { open, close, text, word };
  Kind kind;
  std::string text = {};
};

using Argument = std::vector<Atom>;

struct Calling {
  std::vector<std::string> parameters;
  /// From the JSON of each argument.
  std::function<std::string(const std::vector<std::string>&)> input_of;
  /// Throws ParseError.
  std::function<std::vector<Argument>(std::string_view input)> arguments_in;
};

/// Where the value of a name that prints nothing can be seen: an argument's length there is factor * value + offset.
struct Tell {
  std::size_t parameter = 0;
  std::size_t depth = 0;  // Of its first item's first item, and so on.
  std::int64_t factor = 1;
  std::int64_t offset = 0;
};

/// The letters of a text in UTF-8.
inline std::vector<std::string_view> letters_of(std::string_view text) {
  std::vector<std::string_view> letters;
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    letters.push_back(text.substr(start, end - start));
  }
  return letters;
}

}  // namespace rulefuzz::language
