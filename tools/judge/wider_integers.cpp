#include "tools/judge/wider_integers.hpp"

#include <algorithm>

#include "tools/judge/source_text.hpp"

namespace rulefuzz::judge {
namespace {

// The language fixes the types of main and of a postfix operator.
bool is_a_plain_int(const std::vector<Token>& tokens, std::size_t at) {
  const auto follows = [&](std::size_t count, std::string_view words) {
    return at >= count && matches(tokens, at - count, words);
  };
  const auto is_beside = [&](std::string_view word) { return follows(1, word) || matches(tokens, at + 1, word); };
  return tokens[at].text == "int" && !is_beside("long") && !is_beside("short") && !is_beside("unsigned") &&
         !is_beside("main") && !follows(2, "main (") && !follows(4, "operator + + (") && !follows(4, "operator - - (");
}

// Not a part of 1.5 or of 1e-9.
bool is_a_whole_number(const std::string& source, const Token& token) {
  const std::string_view before = std::string_view(source).substr(0, token.offset);
  const std::string_view after = std::string_view(source).substr(token.offset + token.text.size());
  const bool is_an_exponent = before.ends_with("e-") || before.ends_with("e+") || before.ends_with("E-");
  return token.text.find_first_not_of("0123456789") == std::string_view::npos && !before.ends_with('.') &&
         !after.starts_with('.') && !after.starts_with('\'') && !is_an_exponent;
}

std::string with_wider_formats(std::string_view text) {
  std::string wider;
  bool is_in_a_format = false;
  for (const char letter : text) {
    if (is_in_a_format && (letter == 'd' || letter == 'i')) wider += "ll";
    is_in_a_format = letter == '%'
                         ? !is_in_a_format
                         : is_in_a_format && std::string_view("-+0123456789").find(letter) != std::string::npos;
    wider += letter;
  }
  return wider;
}

}  // namespace

std::vector<std::string> with_wider_integers(const std::string& source) {
  const std::vector<Token> tokens = tokens_of(source);
  if (find_tokens(tokens, "# define int")) return {};
  std::vector<std::string> sources;
  // With wider numbers, max(0, x) compiles and a sum that starts from 0 is wide. But max(0, c - 'a') no longer does.
  for (const bool widens_numbers : {true, false}) {
    std::string wider;
    std::size_t copied = 0;
    bool has_an_int = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Token& token = tokens[at];
      wider.append(source, copied, token.offset - copied);
      copied = token.offset + token.text.size();
      if (is_a_plain_int(tokens, at)) {
        wider += "long long";
        has_an_int = true;
      } else if (token.is_string()) {
        wider += with_wider_formats(token.text);
      } else {
        wider.append(token.text).append(widens_numbers && is_a_whole_number(source, token) ? "LL" : "");
      }
    }
    if (has_an_int) sources.push_back(wider.append(source, copied));
  }
  return sources;
}

}  // namespace rulefuzz::judge
