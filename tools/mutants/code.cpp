#include "tools/mutants/code.hpp"

#include <algorithm>

#include "tools/support/text.hpp"

namespace rulefuzz::mutants {
namespace {

constexpr std::string_view kLongMarks =
    "<= >= == != === !== += -= *= /= %= |= &= ^= && || ++ -- << >> <<= >>= >>> -> => ** // //= :: :=";
constexpr std::string_view kKeywords =
    "if else elif for while do switch case default break continue return goto try catch except finally throw throws "
    "raise new delete sizeof typeof in is not and or of def lambda class struct enum union namespace using typedef "
    "template import from as with pass global nonlocal del assert yield await function let var const static final "
    "public private void int long short char float double bool boolean byte unsigned signed auto register true false "
    "True False None null NULL nullptr undefined this super std endl cin cout cerr";

bool starts_with_digit(std::string_view text) { return !text.empty() && std::isdigit(text[0] & 0x7F) != 0; }

// Such as 1. then 5, or 1e then - and then 9.
bool continues_number(std::string_view number, std::string_view next) {
  if (!starts_with_digit(number) || number.starts_with("0x")) return false;
  if (next == ".") return !contains(number, ".");
  if (next == "-" || next == "+") return number.ends_with('e') || number.ends_with('E');
  return starts_with_digit(next);
}

}  // namespace

Code::Code(std::string text, const judge::Syntax& language) : source(std::move(text)), syntax(language) {
  join_tokens();
  std::vector<std::size_t> open;
  std::size_t line = 1;
  for (std::size_t at = 0, counted = 0; at < size(); counted = start(at++)) {
    line += static_cast<std::size_t>(
        std::ranges::count(std::string_view(source).substr(counted, start(at) - counted), '\n'));
    const bool continues = at > 0 && (lines_.back() == line || is(at - 1, "\\"));
    directives_.push_back(continues ? directives_.back() : is(at, "#"));
    lines_.push_back(line);
    partners_.push_back(at);
    if (is(at, "( [ {") && !directives_.back()) open.push_back(at);
    if (!is(at, ") ] }") || directives_.back() || open.empty()) continue;
    std::swap(partners_[at], partners_[open.back()]);
    open.pop_back();
  }
}

void Code::join_tokens() {
  for (const judge::Token& token : judge::tokens_of(source, syntax.comments)) {
    if (!tokens_.empty() && end(size() - 1) == token.offset) {
      std::string_view& last = tokens_.back().text;
      const std::string_view both(last.data(), last.size() + token.text.size());
      if (is_one_of(both, kLongMarks) || continues_number(last, token.text)) {
        last = both;
        continue;
      }
    }
    tokens_.push_back(token);
  }
}

bool Code::is(std::size_t at, std::string_view words) const { return at < size() && is_one_of((*this)[at], words); }

bool Code::is_word(std::size_t at) const {
  const std::string_view text = (*this)[at];
  return !text.empty() && ((text[0] & 0x80) != 0 || std::isalpha(text[0]) != 0 || text[0] == '_');
}

bool Code::is_name(std::size_t at) const {
  const bool prefixes_a_string = is_string(at + 1) && end(at) == start(at + 1);
  return is_word(at) && !is(at, kKeywords) && !prefixes_a_string;
}

bool Code::is_number(std::size_t at) const { return starts_with_digit((*this)[at]); }

bool Code::is_string(std::size_t at) const {
  return at < size() && tokens_[at].is_string() && tokens_[at].text.size() > 1;
}

// It then has its partner before any sign that no type holds.
bool Code::is_angle_bracket(std::size_t at) const {
  if (!syntax.has_types || !is(at, "< >")) return false;
  const bool opens = is(at, "<");
  for (std::size_t k = opens ? at + 1 : at - 1; k < size(); opens ? ++k : --k) {
    if (is(k, opens ? "> >> >>>" : "<")) return true;
    if (is(k, "; ( ) { } && || ? =") || (is(k, "[ ]") && partner(k) != (is(k, "[") ? k + 1 : k - 1))) return false;
  }
  return false;
}

}  // namespace rulefuzz::mutants
