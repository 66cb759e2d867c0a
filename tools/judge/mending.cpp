#include "tools/judge/mending.hpp"

#include <algorithm>
#include <map>

#include "tools/judge/embedded.hpp"
#include "tools/judge/source_text.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

bool has_pasted_spaces(const std::string& source, Comments comments) {
  return std::ranges::any_of(tokens_of(source, comments), [](const Token& token) {
    return !token.is_string() && with_plain_spaces(token.text) != token.text;
  });
}

// Editors add imports of classes that only the author's project or Java 8 has.
std::string without_unused_imports(const std::string& source) {
  const std::vector<Token> tokens = tokens_of(source);
  std::map<std::string_view, int> uses;
  for (const Token& token : tokens) ++uses[token.text];
  std::string result = source;
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    if (tokens[first].text != "import") continue;
    std::size_t end = first;
    while (end < tokens.size() && tokens[end].text != ";") ++end;
    if (end == tokens.size()) break;
    const std::string_view name = tokens[end - 1].text;
    const bool is_unused = name != "*" && uses[name] == 1 && !matches(tokens, first, "import java .");
    for (std::size_t at = tokens[first].offset; is_unused && at <= tokens[end].offset; ++at) {
      if (result[at] != '\n') result[at] = ' ';
    }
    first = end;
  }
  return result;
}

// Debian's Kotlin is 1.3, and the judge's is newer. Each line of the file defines one later function.
std::string with_later_kotlin_functions(const std::string& source) {
  const std::vector<Token> tokens = tokens_of(source);
  std::string result = source;
  for (const std::string_view line : lines_of(embedded("tools/judge/inside/later_functions.kt"))) {
    const std::vector<Token> definition = tokens_of(line);
    const auto open = find_tokens(definition, "(");
    if (!open) continue;
    const std::string name(definition[*open - 1].text);
    if (find_tokens(tokens, name) && !find_tokens(tokens, "fun " + name)) result.append("\n").append(line);
  }
  return result;
}

}  // namespace

std::vector<MendedSource> mended_sources(const std::string& source, Habits habits) {
  std::vector<MendedSource> steps;
  MendedSource latest{source};
  const auto take_step = [&](std::string changed, const std::string& warning) {
    if (changed == latest.source) return;
    latest.source = std::move(changed);
    if (!warning.empty()) latest.warnings.push_back(warning);
    steps.push_back(latest);
  };
  if (has_pasted_spaces(source, comments_of(habits)))
    take_step(with_plain_spaces(source), "has no-break or invisible spaces, as pasted text does; the judge gives CE");
  if (habits == Habits::java)
    take_step(without_unused_imports(latest.source), "imports a class that it does not use and the judge may lack");
  if (habits == Habits::kotlin) take_step(with_later_kotlin_functions(latest.source), "");
  return steps;
}

}  // namespace rulefuzz::judge
