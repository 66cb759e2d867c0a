// The parts of comparing and printing values that are the same for every type.
#include <charconv>
#include <cmath>

#include "rulefuzz/engine/alike.hpp"
#include "rulefuzz/engine/value_text.hpp"

namespace rulefuzz::detail {
namespace {

template <class Real>
std::string shortest_text(Real value) {
  if (std::isnan(value)) return "nan";
  std::array<char, 64> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

}  // namespace

bool numbers_are_alike(long double one, long double other, double tolerance) {
  if (one == other || (std::isnan(one) && std::isnan(other))) return true;
  return std::isfinite(one) && std::isfinite(other) &&
         std::abs(one - other) <= tolerance * std::max(1.0L, std::abs(one));
}

std::string real_text(float value) { return shortest_text(value); }
std::string real_text(double value) { return shortest_text(value); }
std::string real_text(long double value) { return shortest_text(value); }

std::string real_literal(const std::string& text, const std::string& type) {
  const std::string limits = "std::numeric_limits<" + type + ">::";
  if (text == "nan") return limits + "quiet_NaN()";
  if (text.ends_with("inf")) return (text == "inf" ? "" : "-") + limits + "infinity()";
  const char* const suffix = type == "float" ? "F" : type == "double" ? "" : "L";
  return text + (text.find_first_of(".e") == std::string::npos ? ".0" : "") + suffix;
}

std::string quoted_text(std::string_view text, char quote) {
  constexpr std::string_view kEscaped = "\n\t\r\\";
  constexpr std::string_view kEscapes = "ntr\\";
  std::string out(1, quote);
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (const std::size_t known = kEscaped.find(letter); known != std::string_view::npos || letter == quote) {
      out += {'\\', letter == quote ? quote : kEscapes[known]};
    } else if (code < ' ' || code > '~') {
      out += '\\';
      for (const int shift : {6, 3, 0}) out += static_cast<char>('0' + (code >> shift & 7));
    } else {
      out += letter;
    }
  }
  return out + quote;
}

std::string type_name_in(std::string_view signature) {
  constexpr std::string_view kStart = "T = ";
  signature.remove_prefix(signature.find(kStart) + kStart.size());
  std::string name(signature.substr(0, std::min(signature.find(';'), signature.size() - 1)));
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kPlainer{
      {{"{anonymous}::", ""},
       {"(anonymous namespace)::", ""},
       {"__cxx11::", ""},
       {"std::basic_string<char, std::char_traits<char>, std::allocator<char> >", "std::string"},
       {"std::basic_string<char>", "std::string"},
       {" >", ">"}}};
  for (const auto& [from, to] : kPlainer) {
    for (std::size_t at = name.find(from); at != std::string::npos; at = name.find(from))
      name.replace(at, from.size(), to);
  }
  // A struct that is local to a test is named after that.
  for (std::size_t end = name.find("()::"); end != std::string::npos; end = name.find("()::")) {
    const std::size_t start = name.find_last_of("< ", end) + 1;
    name.erase(start, end + 4 - start);
  }
  return name;
}

std::string abridged(const std::string& text, std::size_t place) {
  constexpr std::size_t kMostShown = 2000;
  if (text.size() <= kMostShown) return text;
  const std::size_t first = place > kMostShown / 2 ? std::min(place - kMostShown / 8, text.size()) : 0;
  return (first > 0 ? "..." : "") + text.substr(first, first > 0 ? kMostShown / 4 : kMostShown / 2) + "... (" +
         std::to_string(text.size()) + " characters in all)";
}

}  // namespace rulefuzz::detail
