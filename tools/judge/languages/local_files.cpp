#include "tools/judge/languages/local_files.hpp"

#include <algorithm>
#include <array>

#include "tools/judge/source_text.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

struct Opener {
  std::string_view call;
  bool only_writes = false;
};

constexpr std::array<Opener, 13> kOpeners{{{"FileWriter (", true},
                                           {"FileOutputStream (", true},
                                           {"os . Create (", true},
                                           {"PrintWriter (", true},
                                           {"PrintStream (", true},
                                           {"FileInputStream ("},
                                           {"FileReader ("},
                                           {"File ("},
                                           {"Paths . get ("},
                                           {"Path . of ("},
                                           {"os . Open ("},
                                           {"os . ReadFile ("},
                                           {"ioutil . ReadFile ("}}};

struct Edit {
  std::size_t first;  // Tokens, both included.
  std::size_t last;
  std::string text;
  std::string note;
};

std::string text_between(const std::string& source, const Token& first, const Token& last) {
  return source.substr(first.offset, last.offset + last.text.size() - first.offset);
}

std::optional<Edit> edit_for_opener(const std::string& source, const std::vector<Token>& tokens, std::size_t at,
                                    const Opener& opener) {
  // A class of the user's own may have such a name.
  if (!matches(tokens, at, opener.call) || find_tokens(tokens, "class " + std::string(tokens[at].text)))
    return std::nullopt;
  const std::size_t open = at + words_of(opener.call).size() - 1;
  const auto close = closing_bracket(tokens, open);
  if (!close || *close == open + 1) return std::nullopt;
  const std::string path = text_between(source, tokens[open + 1], tokens[*close - 1]);
  if (contains(path, "FileDescriptor") || contains(path, "/dev/")) return std::nullopt;
  // These two mostly wrap a stream, whose own call is met next.
  if (opener.call.starts_with("Print") && !path.starts_with('"')) return std::nullopt;
  const std::string name = lower_case(path.substr(path.find_last_of("/\\") + 1));
  const bool is_output = contains(name, "out") || contains(name, "ans") || contains(name, "result");
  const bool writes = opener.only_writes || (is_output && opener.call == "File (");
  const std::string stand_in = !writes ? "\"/dev/stdin\"" : is_output ? "\"/dev/stdout\"" : "\"/dev/null\"";
  return Edit{open + 1, *close - 1, stand_in, (writes ? "writes " : "reads ") + path};
}

// Main.class.getResourceAsStream("input.txt")
std::optional<Edit> edit_for_resource(const std::string& source, const std::vector<Token>& tokens, std::size_t at) {
  for (const std::string_view call :
       {". class . getResourceAsStream (", ". class . getClassLoader ( ) . getResourceAsStream ("}) {
    if (!matches(tokens, at + 1, call)) continue;
    const std::size_t open = at + words_of(call).size();
    const auto close = closing_bracket(tokens, open);
    if (close && *close > open + 1)
      return Edit{at, *close, "System.in", "reads " + text_between(source, tokens[open + 1], tokens[*close - 1])};
  }
  return std::nullopt;
}

}  // namespace

Recipe with_local_files_redirected(const Sources& sources, const Language& language, const BuildOptions& options) {
  Recipe recipe = sources.recipe_in(language);
  if (!options.forgives()) return recipe;
  const bool inputs_too = options.leniency == Leniency::everyday;
  const std::string& source = sources.main;
  const std::vector<Token> tokens = tokens_of(source);
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    std::optional<Edit> edit = edit_for_resource(source, tokens, at);
    for (const Opener& opener : kOpeners) edit = edit ? edit : edit_for_opener(source, tokens, at, opener);
    if (!edit || (!inputs_too && edit->note.starts_with("reads"))) continue;
    result += source.substr(copied, tokens[edit->first].offset - copied) + edit->text;
    copied = tokens[edit->last].offset + tokens[edit->last].text.size();
    at = edit->last;
    recipe.warnings.push_back(warning_for_note(replaced(edit->note, "\"", "")));
  }
  recipe.files[language.source] = result + source.substr(copied);
  return recipe;
}

}  // namespace rulefuzz::judge
