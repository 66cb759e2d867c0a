// The lines of a statement in TeX, as Kattis and Polygon write them, and formulas in any page.
#include <map>
#include "tools/spec/statement/page.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 15> kTexSigns{
    {{"le leq leqq leqslant", "≤"},
     {"ge geq geqq geqslant", "≥"},
     {"lt", "<"},
     {"gt", ">"},
     {"ne neq", "≠"},
     {"times cdot", "×"},
     {"ldots dots cdots vdots dotsc dotsb ddots", "…"},
     {"vert lvert rvert mid", "|"},
     {"quad qquad", " "},
     {"over", "/"},
     {"in", "∈"},
     {"ell", "l"},
     {"min", "min"},
     {"max", "max"},
     {"sum", "sum of "}}};

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kPolygonHeadings{
    {{"InputFile", "Input"},
     {"OutputFile", "Output"},
     {"Example Examples", "Examples"},
     {"Note Notes Explanation", "Note"},
     {"Scoring", "Scoring"}}};

std::string_view take_command(std::string_view& text) {
  std::size_t end = 1;
  while (end < text.size() && std::isalpha(static_cast<unsigned char>(text[end])) != 0) ++end;
  const std::string_view name = text.substr(1, std::max<std::size_t>(1, end - 1));
  text.remove_prefix(1 + name.size());
  return name;
}

// Empty, and nothing is taken, unless a brace follows.
std::string_view take_group(std::string_view& text) {
  const std::size_t open = text.find_first_not_of("* \n");
  if (open == std::string_view::npos || text[open] != '{') return "";
  std::size_t end = open;
  for (int depth = 0;
       end < text.size() && (depth += static_cast<int>(text[end] == '{') - static_cast<int>(text[end] == '}')) > 0;)
    ++end;
  const std::string_view group = text.substr(open + 1, end - open - 1);
  text.remove_prefix(std::min(end + 1, text.size()));
  return group;
}

// A group, or else one letter.
std::string_view take_argument(std::string_view& text) {
  skip_any_of(" ", text);
  if (text.starts_with('{')) return take_group(text);
  const std::string_view letter = text.substr(0, 1);
  text.remove_prefix(letter.size());
  return letter;
}

// As in \verb!#!, where any mark may stand on both sides.
std::string_view take_verbatim(std::string_view& text) {
  const std::size_t end =
      text.empty() || std::ispunct(text.front() & 0xFF) == 0 ? text.npos : text.find(text.front(), 1);
  if (end == text.npos) return "";
  const std::string_view inner = text.substr(1, end - 1);
  text.remove_prefix(end + 1);
  return inner;
}

// Those of a sum, as in _{i=1}^n.
void skip_limits(std::string_view& text) {
  for (skip_any_of(" ", text); text.starts_with('_') || text.starts_with('^'); skip_any_of(" ", text)) {
    text.remove_prefix(1);
    take_argument(text);
  }
}

constexpr std::string_view kLettersOfSpaces = "\\,:; ";

bool is_a_space(std::string_view command) { return command.size() == 1 && contains(",:; ", command); }

// As the space in 8\, 910 does.
bool parts_a_number(std::string_view before, std::string_view after) {
  constexpr std::string_view kDigits = "0123456789";
  skip_any_of(kLettersOfSpaces, after);
  return !before.empty() && contains(kDigits, before.substr(before.size() - 1)) &&
         std::min(after.find_first_not_of(kDigits), after.size()) == 3;
}

std::string without_comments(const std::string& tex) {
  std::string plain;
  for (const std::string_view line : lines_of(tex)) {
    std::size_t mark = line.find('%');
    while (mark != std::string_view::npos && mark > 0 && line[mark - 1] == '\\') mark = line.find('%', mark + 1);
    if (mark != 0) plain.append(line.substr(0, mark)) += '\n';
  }
  return plain;
}

// Limits are often named once, as in \newcommand{\maxn}{10^6}.
std::string with_macros_filled_in(const std::string& tex) {
  constexpr std::size_t kLongestMacro = 200;
  std::map<std::string_view, std::string_view> macros;
  std::string filled;
  for (std::string_view rest = tex; !rest.empty();) {
    const std::size_t plain = std::min(rest.find('\\'), rest.size());
    filled += rest.substr(0, plain);
    if (rest.remove_prefix(plain); rest.empty()) break;
    const std::string_view name = take_command(rest);
    if (is_one_of(name, "newcommand renewcommand def")) {
      std::string_view defined = rest.starts_with('\\') ? take_command(rest) : take_group(rest);
      defined.remove_prefix(defined.starts_with('\\') ? 1 : 0);
      if (const std::string_view body = take_group(rest); !body.empty())
        macros[defined] = body.substr(0, kLongestMacro);
    } else {
      filled += macros.contains(name) ? std::string(macros[name]) : "\\" + std::string(name);
    }
  }
  return filled;
}

}  // namespace

std::string without_tex_commands(std::string_view text) {
  std::string plain;
  std::string groups;  // For each open brace, whether it is kept.
  while (!text.empty()) {
    if (text.front() != '\\') {
      const char letter = text.front();
      text.remove_prefix(1);
      if (letter == '_' || letter == '^') {
        while (plain.ends_with(' ')) plain.pop_back();
        skip_any_of(" ", text);
      }
      if (letter == '{') groups += plain.ends_with('^') || plain.ends_with('_') ? 'y' : 'n';
      const bool is_dropped = letter == '$' || ((letter == '{' || letter == '}') && groups.ends_with('n'));
      if (letter == '}' && !groups.empty()) groups.pop_back();
      if (!is_dropped) plain += letter;
      continue;
    }
    const std::string_view name = take_command(text);
    for (const auto& [names, sign] : kTexSigns) plain += is_one_of(name, names) ? sign : "";
    if (is_one_of(name, "alpha beta gamma delta lambda mu sigma tau theta phi omega")) plain += name;
    if (name == "sum") {
      skip_limits(text);
    } else if (name == "not" && trimmed(text).starts_with('=')) {
      plain += "≠";
      text.remove_prefix(text.find('=') + 1);
    } else if (is_one_of(name, "hspace vspace phantom label")) {
      take_group(text);
    } else if (name == "frac" || name == "dfrac") {
      plain += '(' + without_tex_commands(take_argument(text)) + ")/";
      plain += '(' + without_tex_commands(take_argument(text)) + ')';
    } else if (is_one_of(name, "texttt t verb")) {
      const std::string inner =
          name == "verb" ? std::string(take_verbatim(text)) : without_tex_commands(take_group(text));
      const bool is_in_quotes = std::ranges::any_of(std::array{"`", "'", "\"", "“", "”"},
                                                    [&](const char* quote) { return plain.ends_with(quote); });
      plain += inner.size() == 1 && !is_in_quotes ? '\'' + inner + '\'' : inner;
    } else if (name.size() == 1 && contains("#%&_{}", name)) {
      plain += name;
    } else if (is_a_space(name) && parts_a_number(plain, text)) {
      skip_any_of(kLettersOfSpaces, text);
    } else if (name == "\\" || name == " " || name == ";") {
      plain += ' ';
    }
  }
  return plain;
}

std::vector<Line> lines_of_tex(const std::string& tex) {
  const std::string whole = replaced(with_macros_filled_in(without_comments(tex)), "~", " ");
  std::vector<Line> lines(1);
  const auto add_alone = [&](std::string text, bool is_code = false) {
    lines.insert(lines.end(), {{std::move(text), is_code}, {}});
  };
  for (std::string_view rest = whole; !rest.empty();) {
    if (rest.front() != '\\') {
      if (rest.starts_with("\n\n")) lines.emplace_back();
      lines.back().text += rest.front() == '\n' ? ' ' : rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const std::string_view name = take_command(rest);
    const auto* const heading =
        std::ranges::find_if(kPolygonHeadings, [&](const auto& known) { return is_one_of(name, known.first); });
    if (heading != kPolygonHeadings.end() || name.ends_with("section")) {
      // A contest with several languages names its headings by macros, such as \inputsection.
      add_alone(heading != kPolygonHeadings.end()
                    ? std::string(heading->second)
                    : replaced(replaced(std::string(take_group(rest)), "section", ""), "\\", ""));
    } else if (name == "exmp") {
      for (const char* title : {"Sample Input", "Sample Output"}) {
        add_alone(title);
        add_alone(with_final_newline(std::string(trimmed(take_group(rest)))), true);
      }
    } else if (name == "begin") {
      const std::string_view environment = take_group(rest);
      lines.emplace_back();
      if (is_one_of(environment, "Input Output")) add_alone(std::string(environment));
      if (environment != "problem") continue;
      for (const std::string title : {"", "", "", "time limit ", "memory limit "})
        add_alone(title + std::string(take_group(rest)));
    } else if (is_one_of(name, "end item includegraphics illustration")) {
      for (int groups = name == "item" ? 0 : name == "illustration" ? 3 : 1; groups > 0; --groups) take_group(rest);
      lines.emplace_back();
    } else {
      lines.back().text.append("\\").append(name);
    }
  }
  std::erase_if(lines, [](const Line& line) { return trimmed(line.text).empty(); });
  return lines;
}

}  // namespace rulefuzz::statement
