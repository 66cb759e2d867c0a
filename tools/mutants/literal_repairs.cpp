#include <algorithm>
#include <set>

#include "tools/mutants/repairs.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::mutants {
namespace {

constexpr std::size_t kMostOtherLiterals = 8;
constexpr long kLargestNumber = 100000000000000000;

// The other literals of its kind, the nearest first.
std::vector<std::string> nearby_literals(const Code& code, std::size_t at) {
  std::vector<std::string> found;
  for (std::size_t step = 1; step < code.size() && found.size() < kMostOtherLiterals; ++step) {
    for (const std::size_t other : {at - step, at + step}) {
      const bool is_alike =
          code.is_number(at) ? code.is_number(other) : code.is_string(other) && code[other][0] == code[at][0];
      if (is_alike && code[other] != code[at] && !contains(code[other], "%") &&
          std::ranges::count(found, code[other]) == 0)
        found.emplace_back(code[other]);
    }
  }
  return found;
}

void repair_number(const Code& code, std::size_t at, EditList& list) {
  const auto offer = [&](int rarity, long value) {
    list.replace(Kind::constant, rarity, at, at, std::to_string(value));
  };
  for (const std::string& other : nearby_literals(code, at)) list.replace(Kind::constant, 5, at, at, other);
  const std::optional<long> number = number_in<long>(code[at]);
  const bool is_huge = number ? *number >= 10000 : contains(code[at], "e");
  if (is_huge && !code.is(at - 1, "[")) {
    offer(4, 2000000000);
    list.replace(Kind::constant, 4, at, at, "1000000000000000000" + std::string(code.syntax.wide_suffix));
  }
  if (!number || *number > kLargestNumber) return;
  const bool is_a_size = code.is(at - 1, "[") && *number > 3;
  offer(2, *number + 1);
  if (*number >= 3) offer(is_a_size ? 3 : 4, *number * 10);
  if (is_a_size) return offer(4, *number * 100);
  offer(2, *number - 1);
  for (const long plain : {0, 1, -1}) offer(4, plain);
  for (const long other : {*number * 2, *number / 10, *number + 2, *number - 2}) offer(6, other);
  if (code.is(at - 1, "/") || code.is(at + 1, "/")) list.replace(Kind::type, 3, at, at, std::string(code[at]) + ".0");
  if (code.syntax.has_types && code.is(at + 1, "<< *"))
    list.replace(Kind::type, 3, at, at, std::string(code[at]).append(code.syntax.wide_suffix));
}

void repair_string(const Code& code, std::size_t at, const std::string& right_output, EditList& list) {
  const std::string quote(1, code[at][0]);
  const std::string inner(code[at].substr(1, code[at].size() - 2));
  const auto offer = [&](int rarity, const std::string& text) {
    list.replace(Kind::text, rarity, at, at, quote + text + quote);
  };
  for (const std::string& other : nearby_literals(code, at)) list.replace(Kind::text, 4, at, at, other);
  if (code.syntax.has_types && quote == "'") {
    for (const int step : {-1, 1}) {
      if (inner.size() == 1 && std::isalnum(inner[0] + step) != 0) offer(4, {static_cast<char>(inner[0] + step)});
    }
    return;
  }
  constexpr std::array<std::pair<const char*, const char*>, 8> kFormats{{{"%d", "%lld"},
                                                                         {"%ld", "%lld"},
                                                                         {"%lld", "%d"},
                                                                         {"%I64d", "%d"},
                                                                         {"%f", "%.9f"},
                                                                         {"%lf", "%.9lf"},
                                                                         {"%d", "%02d"},
                                                                         {"\\n", ""}}};
  for (const auto& [from, to] : kFormats) offer(4, replaced(inner, from, to));
  for (const std::string& spaced : {inner + " ", inner + "\\n", " " + inner, std::string(trimmed(inner))})
    offer(3, spaced);
  if (contains(inner, "%")) return;
  // What it should have printed, where that is no number.
  const std::vector<std::string_view> lines = lines_of(trimmed(right_output));
  for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), 3); ++i) {
    const std::string line(trimmed(lines[i]));
    if (line.size() < 40 && line.find_first_of("\"'\\%") == std::string::npos)
      offer(same_words(lower_case(line), lower_case(replaced(inner, "\\n", ""))) ? 0 : 3,
            line + (inner.ends_with("\\n") ? "\\n" : ""));
  }
}

void repair_type(const Code& code, std::size_t at, EditList& list) {
  const bool is_main = code.is(at + 1, "main");
  const bool is_counter = code.is(at - 2, "for");
  const std::string wide(code.syntax.wide_type);
  if (code.is(at, "int") && !is_main && !code.is(at - 1, "long short"))
    list.replace(Kind::type, is_counter ? 7 : 3, at, at, wide);
  if (code.is(at, "int") && !is_main && !is_counter && !code.is(at - 1, "long short unsigned"))
    list.replace(Kind::type, 7, at, at, "double");
  if (code.is(at, "float")) list.replace(Kind::type, 2, at, at, "double");
  if (code.is(at, "short char byte")) list.replace(Kind::type, 6, at, at, "int");
  if (code.is(at, "unsigned")) list.replace(Kind::type, 4, at, at, code.is(at + 1, "int long char") ? "" : "int");
}

}  // namespace

void repair_literals(const Code& code, const std::string& right_output, EditList& list) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is_number(at)) repair_number(code, at, list);
    if (code.is_string(at) && !code.is_directive(at) && !code[at].starts_with(std::string(3, code[at][0])))
      repair_string(code, at, right_output, list);
    if (code.syntax.has_types) repair_type(code, at, list);
  }
}

}  // namespace rulefuzz::mutants
