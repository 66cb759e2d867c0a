#include "tools/mutants/edits.hpp"

#include <algorithm>
#include <map>

#include "rulefuzz/engine/random.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::mutants {
namespace {

using Replacements = std::map<std::string_view, std::string>;

const Replacements kComparisons{{"<", "<="},  {"<=", "<"},  {">", ">="},    {">=", ">"},
                                {"==", "!="}, {"!=", "=="}, {"===", "!=="}, {"!==", "==="}};
const Replacements kOperations{{"+", "-"},     {"-", "+"},     {"+=", "="},           {"-=", "+="},
                               {"&&", "||"},   {"||", "&&"},   {"and", "or"},         {"or", "and"},
                               {"min", "max"}, {"max", "min"}, {"break", "continue"}, {"continue", "break"}};

void slip_token(const Code& code, std::size_t at, EditList& list) {
  const std::string_view text = code[at];
  if (code.is_angle_bracket(at)) return;
  if (kComparisons.contains(text)) list.replace(Kind::comparison, 1, at, at, kComparisons.at(text));
  if (kOperations.contains(text)) list.replace(Kind::operation, 2, at, at, kOperations.at(text));
  if (const std::optional<long> number = number_in<long>(text); number && *number < 1000000000000) {
    const bool is_exit_code = code.is(at - 1, "return") && *number == 0;
    const long other = *number > 1000 ? *number / 2 : *number == 1 ? 0 : *number + 1;
    if (!is_exit_code) list.replace(Kind::constant, *number > 1000 ? 8 : 2, at, at, std::to_string(other));
  }
  // An infinity that is too small.
  if (text.size() == 4 && text.substr(1, 2) == "e1") list.replace(Kind::constant, 8, at, at, "1e9");
  if (!code.syntax.has_types) return;
  if (code.is(at, "long") && code.is(at + 1, "long")) list.replace(Kind::type, 9, at, at + 1, "int");
  if (code.is(at, "ll int64_t") || text == code.syntax.wide_type) list.replace(Kind::type, 9, at, at, "int");
}

// A whole line that assigns, calls or leaves a loop.
void drop_line(const Code& code, std::size_t first, std::size_t last, EditList& list) {
  const bool is_python = code.syntax.has_indented_blocks;
  const bool declares = last > first && code.is_word(first) && (code.is_word(first + 1) || code.is(first + 1, "< ::"));
  const bool is_whole = is_python ? !code.is(last, ": , ( [ { \\") : code.is(last, ";");
  const bool is_a_docstring = is_python && first == last && !code.is_word(first);
  if (is_whole && !declares && !is_a_docstring &&
      !code.is(first, "return else for while } ) ] scanf printf cin cout print"))
    list.replace(Kind::dropped_statement, 4, first, last, is_python ? "pass" : ";");
}

}  // namespace

std::string Edit::new_line(const std::string& source) const {
  return std::string(trimmed(lines_of(applied_to(source) + "\n").at(line - 1)));
}

void EditList::replace(Kind kind, int rarity, std::size_t first, std::size_t last, std::string text) {
  if (last >= code_.size() || first > last) return;
  const std::string old = code_.text(first, last);
  if (old != text && !contains(old + text, "\n"))
    edits.push_back({kind, code_.line(first), code_.start(first), old.size(), std::move(text), rarity});
}

void EditList::insert_after(Kind kind, int rarity, std::size_t at, std::string text) {
  if (!contains(text, "\n")) edits.push_back({kind, code_.line(at), code_.end(at), 0, std::move(text), rarity});
}

std::vector<Edit> slips_of(const Code& code) {
  EditList list(code);
  for (std::size_t first = 0, end = 0; first < code.size(); first = end) {
    while (code.line(end) == code.line(first)) ++end;
    if (code.is(first, "# import from using package use template")) continue;
    for (std::size_t at = first; at < end; ++at) slip_token(code, at, list);
    drop_line(code, first, end - 1, list);
  }
  return std::move(list.edits);
}

std::vector<Edit> spread(const std::vector<Edit>& edits, std::size_t count) {
  std::vector<Edit> shuffled = edits;
  Rng(1).shuffle(shuffled);
  // Each kind's first comes before any kind's second.
  std::map<Kind, std::size_t> seen;
  std::multimap<std::size_t, Edit> by_turn;
  for (const Edit& edit : shuffled) by_turn.emplace(seen[edit.kind]++, edit);
  std::vector<Edit> chosen;
  for (auto next = by_turn.begin(); next != by_turn.end() && chosen.size() < count; ++next)
    chosen.push_back(next->second);
  std::ranges::stable_sort(chosen, {}, &Edit::offset);
  return chosen;
}

}  // namespace rulefuzz::mutants
