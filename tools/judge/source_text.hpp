// Just enough reading of source code to find things outside its comments and strings.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rulefuzz::judge {

enum class Comments { slashes, hashes };

struct Token {
  std::string_view text;  // A word, a string with its quotes, or one mark.
  std::size_t offset;

  [[nodiscard]] bool is_string() const { return text[0] == '"' || text[0] == '\''; }
};

/// The tokens point into `source`.
std::vector<Token> tokens_of(std::string_view source, Comments comments = Comments::slashes);

/// Whether the tokens from `first` on are the words of `pattern`.
bool matches(const std::vector<Token>& tokens, std::size_t first, std::string_view pattern);
std::optional<std::size_t> find_tokens(const std::vector<Token>& tokens, std::string_view pattern);
/// Whether the source, in a language that needs one, has a main function.
bool has_main(std::string_view source);
/// The index of the ")" that closes the "(" at `open`.
std::optional<std::size_t> closing_bracket(const std::vector<Token>& tokens, std::size_t open);

}  // namespace rulefuzz::judge
