// The end of an exported validator. The description and the input language stand before it, in the same file.
#include <iostream>
#include <iterator>

#include "generators/language/description.hpp"

extern const char* const kDescription;
extern const char* const kGroups[][2];  // Each has a name and a condition, but for the last.

int main(int count, char** arguments) {
  std::string description = kDescription;
  for (const auto* group = kGroups; *(*group)[0] != '\0'; ++group) {
    if (std::string(arguments[count - 1]) == (*group)[0]) description += "require " + std::string((*group)[1]) + "\n";
  }
  std::ios::sync_with_stdio(false);
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  try {
    rulefuzz::TextReader reader(text, rulefuzz::Spacing::strict);
    static_cast<void>(rulefuzz::language::parse_description(description).read(reader));
    reader.end_input();
  } catch (const rulefuzz::ParseError& error) {
    std::cerr << error.position.line << ':' << error.position.column << ": " << error.what() << '\n';
    return 43;
  }
  return 42;
}
