#include "tools/mutants/edits.hpp"

#include <algorithm>
#include <map>

#include "rulefuzz/engine/random.hpp"
#include "tools/judge/source_text.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::mutants {
namespace {

using judge::Habits;
using judge::Token;
using Replacements = std::map<std::string_view, std::vector<std::string>>;

const Replacements kComparisons{{"<", {"<="}},  {"<=", {"<"}},  {">", {">="}},    {">=", {">"}},
                                {"==", {"!="}}, {"!=", {"=="}}, {"===", {"!=="}}, {"!==", {"==="}}};
const Replacements kOperations{{"+", {"-"}},     {"-", {"+"}},     {"+=", {"="}},           {"-=", {"+="}},
                               {"&&", {"||"}},   {"||", {"&&"}},   {"and", {"or"}},         {"or", {"and"}},
                               {"min", {"max"}}, {"max", {"min"}}, {"break", {"continue"}}, {"continue", {"break"}}};

// Joins the marks of such as <= and &&.
std::vector<Token> joined_tokens(const std::string& source, Habits habits) {
  std::vector<Token> tokens;
  for (const Token& token : judge::tokens_of(source, judge::comments_of(habits))) {
    const std::string_view both =
        tokens.empty() ? ""
                       : std::string_view(source).substr(tokens.back().offset,
                                                         token.offset + token.text.size() - tokens.back().offset);
    if (is_one_of(both, "<= >= == != === !== += -= *= /= && || ++ -- << >> -> => ** // ::")) {
      tokens.back().text = both;
    } else {
      tokens.push_back(token);
    }
  }
  return tokens;
}

class Finder {
 public:
  Finder(const std::string& source, Habits habits)
      : source_(source), habits_(habits), tokens_(joined_tokens(source, habits)) {}

  std::vector<Edit> find() {
    for (std::size_t first = 0, end = 0; first < tokens_.size(); first = end) {
      const std::size_t line_end = source_.find('\n', tokens_[first].offset);
      while (end < tokens_.size() && tokens_[end].offset < line_end) ++end;
      line_ += static_cast<std::size_t>(std::count(source_.begin() + static_cast<std::ptrdiff_t>(counted_),
                                                   source_.begin() + static_cast<std::ptrdiff_t>(tokens_[first].offset),
                                                   '\n'));
      counted_ = tokens_[first].offset;
      if (is_one_of(tokens_[first].text, "# import from using package use template")) continue;
      for (std::size_t i = first; i < end; ++i) edit_token(i);
      drop_statement(first, end - 1);
    }
    return std::move(edits_);
  }

 private:
  void add(Kind kind, std::size_t first, std::size_t last, const std::string& text) {
    const std::size_t offset = tokens_[first].offset;
    edits_.push_back({kind, line_, offset, tokens_[last].offset + tokens_[last].text.size() - offset, text});
  }

  // Whether a < or > belongs to a type such as vector<int>: it then has its partner before any sign that no type holds.
  [[nodiscard]] bool is_bracket(std::size_t i) const {
    const bool opens = tokens_[i].text == "<";
    if (habits_ == Habits::python || habits_ == Habits::javascript || (!opens && tokens_[i].text != ">")) return false;
    for (std::size_t k = opens ? i + 1 : i - 1; k < tokens_.size(); opens ? ++k : --k) {
      if (is_one_of(tokens_[k].text, opens ? "> >>" : "<")) return true;
      if (is_one_of(tokens_[k].text, "; ( ) { } && || ? = [ ]")) return false;
    }
    return false;
  }

  void edit_token(std::size_t i) {
    const std::string_view text = tokens_[i].text;
    for (const auto& [kind, table] : {std::pair(Kind::comparison, &kComparisons), {Kind::operation, &kOperations}}) {
      if (!table->contains(text) || is_bracket(i)) continue;
      for (const std::string& other : table->at(text)) add(kind, i, i, other);
    }
    if (const std::optional<long> number = number_in<long>(text); number && *number < 1000000000000) {
      const bool is_exit_code = i > 0 && tokens_[i - 1].text == "return" && *number == 0;
      if (!is_exit_code)
        add(Kind::constant, i, i, std::to_string(*number > 1000 ? *number / 2 : *number == 1 ? 0 : *number + 1));
    }
    // An infinity that is too small.
    if (text.size() == 4 && text.substr(1, 2) == "e1") add(Kind::constant, i, i, "1e9");
    if (habits_ == Habits::python || habits_ == Habits::javascript) return;
    if (judge::matches(tokens_, i, "long long")) add(Kind::type, i, i + 1, "int");
    if (is_one_of(text, "ll int64_t") || (text == "long" && habits_ == Habits::java)) add(Kind::type, i, i, "int");
  }

  // A whole line that assigns, calls or leaves a loop.
  void drop_statement(std::size_t first, std::size_t last) {
    const bool is_python = habits_ == Habits::python;
    const bool declares =
        last > first && std::isalpha(tokens_[first].text[0] & 0x7F) != 0 &&
        (std::isalpha(tokens_[first + 1].text[0] & 0x7F) != 0 || is_one_of(tokens_[first + 1].text, "< ::"));
    const bool is_whole = is_python ? !is_one_of(tokens_[last].text, ": , ( [ { \\") : tokens_[last].text == ";";
    if (is_whole && !declares &&
        !is_one_of(tokens_[first].text, "return else for while } ) ] scanf printf cin cout print"))
      add(Kind::dropped_statement, first, last, is_python ? "pass" : ";");
  }

  const std::string& source_;
  Habits habits_;
  std::vector<Token> tokens_;
  std::size_t line_ = 1;
  std::size_t counted_ = 0;  // `line_` is that of this offset.
  std::vector<Edit> edits_;
};

}  // namespace

std::string Edit::new_line(const std::string& source) const {
  return std::string(trimmed(lines_of(applied_to(source)).at(line - 1)));
}

std::vector<Edit> edits_of(const std::string& source, Habits habits) { return Finder(source, habits).find(); }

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
