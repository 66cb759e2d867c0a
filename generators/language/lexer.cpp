#include "generators/language/lexer.hpp"

#include <algorithm>
#include <cctype>

namespace rulefuzz::language {
namespace {

constexpr std::size_t kMaxLineTokens = 300;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// 1000, 1_000, 1e3 and 10.25.
void read_number(Token& token) {
  Wide exponent = 0;
  Wide* part = &token.number;
  bool is_fraction = false;
  const auto scale = [&](Wide& value) {
    if (value > Wide{1} << 100) throw DescriptionError(token.at, quoted_word(token.text) + " overflows 64 bits");
    value *= 10;
  };
  for (const char c : token.text) {
    if ((c == 'e' || c == 'E') && part == &token.number && !is_fraction && is_digit(token.text.back())) {
      part = &exponent;
    } else if (is_digit(c)) {
      scale(*part);
      *part += c - '0';
      if (is_fraction) scale(token.unit);
    } else if (c == '.' && part == &token.number) {
      is_fraction = true;
    } else if (c != '_') {
      throw DescriptionError(token.at, quoted_word(token.text) + " is not a number; to multiply, write *");
    }
  }
  for (; exponent > 0 && token.number != 0; --exponent) scale(token.number);
}

std::size_t end_of_name(std::string_view text, std::size_t from) {
  while (from < text.size() && is_name_character(text[from])) ++from;
  return from;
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
    token.kind = is_digit(rest[0]) ? Token::Kind::number : Token::Kind::name;
    std::size_t end = end_of_name(rest, 0);
    if (token.kind == Token::Kind::number && end + 1 < rest.size() && rest[end] == '.' && is_digit(rest[end + 1]))
      end = end_of_name(rest, end + 1);
    token.text = rest.substr(0, end);
    if (token.kind == Token::Kind::number) read_number(token);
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
    throw DescriptionError(token.at, rest[0] == '.' ? "a range is written with two dots, and a real as 0.5"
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
    if (at < whole.size()) line.comment = whole.substr(std::min(whole.size(), whole.find_first_not_of("# ", at)));
    line.tokens.emplace_back().at = {start.line, start.column + end};
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace rulefuzz::language
