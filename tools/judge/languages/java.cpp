// Java.
#include <fmt/core.h>
#include <algorithm>
#include <map>
#include <utility>

#include "tools/judge/adapter.hpp"
#include "tools/judge/functions/drivers.hpp"
#include "tools/judge/languages/local_files.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

struct JavaNames {
  std::string package;
  std::string public_class;
  std::vector<std::string> classes_with_main;  // As the JVM names them: Outer$Inner.
};

JavaNames java_names(const std::vector<Token>& tokens) {
  JavaNames names;
  std::vector<std::string> open_blocks;  // The class that each belongs to.
  std::string next_class;
  bool is_public = false;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string_view word = tokens[i].text;
    const std::string outer = open_blocks.empty() ? "" : open_blocks.back();
    const bool declares =
        word == "class" || word == "enum" || word == "interface" || (word == "record" && matches(tokens, i + 2, "("));
    if (word == "package" && outer.empty()) {
      while (++i < tokens.size() && tokens[i].text != ";") names.package += tokens[i].text;
    } else if (declares && (i == 0 || tokens[i - 1].text != ".")) {
      next_class = (outer.empty() ? "" : outer + "$") + std::string(tokens[i + 1].text);
      if (is_public && outer.empty()) names.public_class = next_class;
    } else if (word == "{") {
      open_blocks.push_back(next_class.empty() ? outer : std::exchange(next_class, ""));
    } else if (word == "}" && !open_blocks.empty()) {
      open_blocks.pop_back();
    } else if (matches(tokens, i, "void main (") && !matches(tokens, i + 3, ")")) {
      names.classes_with_main.push_back(outer);
    }
    is_public = word == "public" || (is_public && word != "{" && word != "}" && word != ";");
  }
  return names;
}

// Names the file after its public class, and finds the class that has main().
void adopt_java_names(const std::string& source, const HouseRules& house, Recipe& recipe) {
  const JavaNames names = java_names(tokens_of(source));
  const auto& mains = names.classes_with_main;
  if (mains.empty()) recipe.warnings.emplace_back("no class has a main method");
  std::string main = mains.empty() ? "Main" : mains.front();
  for (const std::string& preferred : {names.public_class, std::string("Main")}) {
    if (std::ranges::find(mains, preferred) != mains.end()) main = preferred;
  }
  if (!names.public_class.empty() && !contains(names.public_class, "/"))
    recipe.language.source = names.public_class + ".java";
  recipe.main_class = (names.package.empty() ? "" : names.package + ".") + main;
  if (house.takes_any_main_class) return;
  if (!names.package.empty()) recipe.warnings.emplace_back("has a package line; the judge needs none");
  if (main != "Main" || recipe.language.source != "Main.java") {
    recipe.warnings.push_back("the class is " + (main != "Main" ? main : names.public_class) +
                              "; the judge needs Main");
  }
}

// Editors add imports of classes that only the author's project or Java 8 has.
MendedSource without_unused_imports(const std::string& source) {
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
  return {result, {"imports a class that it does not use and the judge may lack"}};
}

// A Scanner's last read may only keep a window open, if its result is thrown away.
std::string with_last_pause_allowed(std::string source) {
  if (!contains(source, "Scanner")) return source;
  const std::vector<Token> tokens = tokens_of(source);
  std::size_t last_read = 0;
  for (std::size_t at = 2; at + 1 < tokens.size(); ++at) {
    if (tokens[at].text == "." && tokens[at + 1].text.starts_with("next")) last_read = at;
  }
  if (last_read == 0 || !matches(tokens, last_read, ". nextLine ( ) ;") ||
      !is_one_of(tokens[last_read - 2].text, "; }"))
    return source;
  const Token& scanner = tokens[last_read - 1];
  const std::string name(scanner.text);
  const bool is_a_scanner = find_tokens(tokens, "Scanner " + name) || find_tokens(tokens, name + " = new Scanner");
  if (!is_a_scanner || defines_class(tokens, "Scanner")) return source;
  const auto line = 1 + std::ranges::count(source.substr(0, scanner.offset), '\n');
  return source.insert(
      scanner.offset,
      fmt::format(R"(if (!{}.hasNextLine()) System.err.println("\1rulefuzz:waits {}"); else )", name, line));
}

std::vector<Recipe> java_recipes(const Sources& sources, const Language& language, const BuildOptions& options) {
  Recipe recipe = with_local_files_redirected(sources, language, options);
  std::string source = recipe.files.extract(language.source).mapped();
  if (options.forgives()) source = with_last_pause_allowed(std::move(source));
  if (options.takes_any_main()) adopt_java_names(source, options.house, recipe);
  recipe.files[recipe.language.source] = source;
  return with_fallbacks(recipe);
}

std::vector<fs::path> java_classes(Project& project, const fs::path& /*file*/, const std::string& text) {
  return project.declaring_names_in(text, Project::Layout::a_class_to_a_file);
}

}  // namespace

const Adapter& java_adapter() {
  static const Adapter kAdapter{.name = "java",
                                .syntax = {.wide_type = "long", .wide_suffix = "L"},
                                .parts = Parts::compiled_together,
                                .files_used_by = java_classes,
                                .recipes = java_recipes,
                                .mend = without_unused_imports,
                                .server_takes_arguments = false,
                                .driving = Driving{java_definitions, drive_java},
                                .schemata = SchemaRuntime{.file_after = "RulefuzzVariants.java",
                                                          .prefix = "RulefuzzVariants.",
                                                          .flags = {"-Xmaxerrs", "5000"},
                                                          .start_up_seconds = 1.5}};
  return kAdapter;
}

}  // namespace rulefuzz::judge
