#include "tools/judge/source_text.hpp"

#include <cctype>

#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

bool is_word_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' || (c & 0x80) != 0;
}

std::size_t length_through(std::string_view rest, std::string_view closer, std::size_t from) {
  const std::size_t at = rest.find(closer, from);
  return at == std::string_view::npos ? rest.size() : at + closer.size();
}

// A quote that its line does not close is a mark, such as a Rust lifetime or a digit separator.
std::size_t string_length(std::string_view rest) {
  if (rest.starts_with("\"\"\"") || rest.starts_with("'''")) return length_through(rest, rest.substr(0, 3), 3);
  for (std::size_t at = 1; at < rest.size() && rest[at] != '\n'; at += rest[at] == '\\' ? 2 : 1) {
    if (rest[at] == rest[0]) return at + 1;
  }
  return 1;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source, Comments comments) {
  std::vector<Token> tokens;
  for (std::size_t offset = 0, length = 0; offset < source.size(); offset += length) {
    const std::string_view rest = source.substr(offset);
    length = 1;
    if (rest.starts_with(comments == Comments::hashes ? "#" : "//")) {
      length = length_through(rest, "\n", 0);
    } else if (comments == Comments::slashes && rest.starts_with("/*")) {
      length = length_through(rest, "*/", 2);
    } else if (std::isspace(static_cast<unsigned char>(rest[0])) == 0) {
      if (rest[0] == '"' || rest[0] == '\'') length = string_length(rest);
      while (is_word_character(rest[0]) && length < rest.size() && is_word_character(rest[length])) ++length;
      tokens.push_back({rest.substr(0, length), offset});
    }
  }
  return tokens;
}

bool matches(const std::vector<Token>& tokens, std::size_t first, std::string_view pattern) {
  for (std::string_view word = take_word(pattern); !word.empty(); word = take_word(pattern), ++first) {
    if (first >= tokens.size() || tokens[first].text != word) return false;
  }
  return true;
}

std::optional<std::size_t> find_tokens(const std::vector<Token>& tokens, std::string_view pattern) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (matches(tokens, i, pattern)) return i;
  }
  return std::nullopt;
}

bool has_main(std::string_view source) {
  const std::vector<Token> tokens = tokens_of(source);
  return find_tokens(tokens, "main (") || find_tokens(tokens, "_tmain (") || find_tokens(tokens, "wmain (");
}

std::optional<std::size_t> closing_bracket(const std::vector<Token>& tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i].text == "(") - static_cast<int>(tokens[i].text == ")");
    if (depth == 0) return i;
  }
  return std::nullopt;
}

}  // namespace rulefuzz::judge
