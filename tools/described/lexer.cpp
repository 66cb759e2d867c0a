#include "rulefuzz/described/lexer.hpp"

#include <algorithm>
#include <cctype>

namespace rulefuzz::described {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// 1000, 1_000 and 1e3.
Number number_from(const Token& token) {
  Number value = 0;
  Number exponent = 0;
  Number* part = &value;
  bool overflows = false;
  for (const char c : token.text) {
    if ((c == 'e' || c == 'E') && part == &value && is_digit(token.text.back())) {
      part = &exponent;
    } else if (is_digit(c)) {
      overflows = overflows || __builtin_mul_overflow(*part, 10, part) || __builtin_add_overflow(*part, c - '0', part);
    } else if (c != '_') {
      throw DescriptionError(token.at, quoted_word(token.text) + " is not a whole number; to multiply, write *");
    }
  }
  for (; exponent > 0 && value != 0 && !overflows; --exponent) overflows = __builtin_mul_overflow(value, 10, &value);
  if (overflows) throw DescriptionError(token.at, quoted_word(token.text) + " overflows 64 bits");
  return value;
}

// Returns the length of the token at the start of `rest`.
std::size_t read_token(std::string_view rest, Token& token) {
  if (rest[0] == '"' || rest[0] == '\'') {
    const std::size_t close = rest.find(rest[0], 1);
    if (close == std::string_view::npos) throw DescriptionError(token.at, "this quote is not closed");
    token.text = rest.substr(1, close - 1);
    token.kind = rest[0] == '\'' && close == 2 ? Token::Kind::letter : Token::Kind::text;
    return close + 1;
  }
  if (is_name_character(rest[0])) {
    token.text = rest.substr(
        0, static_cast<std::size_t>(std::find_if_not(rest.begin(), rest.end(), is_name_character) - rest.begin()));
    token.kind = is_digit(rest[0]) ? Token::Kind::number : Token::Kind::name;
    if (token.kind == Token::Kind::number) token.number = number_from(token);
    return token.text.size();
  }
  token.kind = Token::Kind::mark;
  constexpr std::string_view kPairs[][2] = {{"..", ".."},  {"==", "=="}, {"!=", "!="}, {"<=", "<="}, {">=", ">="},
                                            {"&&", "and"}, {"||", "or"}, {"**", "^"},  {"//", "/"},  {"!", "not"}};
  for (const auto& [written, meant] : kPairs) {
    if (rest.substr(0, written.size()) != written) continue;
    token.text = meant;
    return written.size();
  }
  token.text = rest.substr(0, 1);
  if (token.text.find_first_of("=,:()[]{}+-*/%^<>") == std::string::npos) {
    throw DescriptionError(token.at, rest[0] == '.' ? "a range is written with two dots, and numbers are whole"
                                                    : "this character has no meaning here");
  }
  return 1;
}

}  // namespace

std::vector<SourceLine> split_lines(std::string_view text, Position start) {
  std::vector<SourceLine> lines;
  for (; !text.empty(); start = {start.line + 1, 1}) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), whole.size() + 1));
    SourceLine line;
    line.indent = whole.find_first_not_of(" \t\r");
    std::size_t at = line.indent;
    std::size_t end = 0;
    for (; at < whole.size() && whole[at] != '#'; at = whole.find_first_not_of(" \t\r", end)) {
      Token& token = line.tokens.emplace_back();
      token.at = {start.line, start.column + at};
      if (line.tokens.size() > kMaxLineTokens) throw DescriptionError(token.at, "a line may have 300 tokens at most");
      end = at + read_token(whole.substr(at), token);
    }
    if (line.tokens.empty()) continue;
    line.text = whole.substr(line.indent, end - line.indent);
    line.tokens.emplace_back().at = {start.line, start.column + end};
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace rulefuzz::described
