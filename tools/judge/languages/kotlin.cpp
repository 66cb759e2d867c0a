// Kotlin, on the JVM.
#include <algorithm>
#include <cstring>

#include "tools/judge/adapter.hpp"
#include "tools/judge/embedded.hpp"
#include "tools/judge/languages/local_files.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

// Where main() is in an object, adds one at the top level that calls it.
void lift_kotlin_main(std::string& source, Recipe& recipe) {
  const std::vector<Token> tokens = tokens_of(source);
  std::string owner;
  std::string call;
  int depth = 0;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i].text == "{") - static_cast<int>(tokens[i].text == "}");
    if (depth == 0 && is_one_of(tokens[i].text, "object class")) owner = tokens[i + 1].text;
    if (!matches(tokens, i, "fun main (")) continue;
    if (depth == 0) return;
    call = owner + (matches(tokens, i + 3, ")") ? ".main()" : ".main(args)");
  }
  if (call.empty()) return;
  source = "@file:JvmName(\"RulefuzzStart\") " + source + "\nfun main(args: Array<String>) { " + call + " }\n";
  std::string package;
  const std::vector<Token> lifted = tokens_of(source);
  if (const auto at = find_tokens(lifted, "package")) {
    std::string_view rest = std::string_view(source).substr(lifted[*at + 1].offset);
    package = replaced(std::string(take_word(rest)), ";", "") + ".";
  }
  // With two mains, the jar names neither.
  std::ranges::replace(recipe.language.run, std::string("-jar"), std::string("-cp"));
  for (Arguments* command : {&recipe.language.run, &recipe.language.serve}) {
    if (!command->empty()) command->push_back(package + "RulefuzzStart");
  }
  recipe.warnings.push_back("main is in the object " + owner + "; the judge may need it at the top level");
}

// Debian's Kotlin is 1.3, and the judge's is newer. Each line of the file defines one later function.
MendedSource with_later_kotlin_functions(const std::string& source) {
  const std::vector<Token> tokens = tokens_of(source);
  std::string result = source;
  for (const std::string_view line : lines_of(embedded("tools/judge/inside/later_functions.kt"))) {
    const std::vector<Token> definition = tokens_of(line);
    const auto open = find_tokens(definition, "(");
    if (!open) continue;
    const std::string name(definition[*open - 1].text);
    if (find_tokens(tokens, name) && !find_tokens(tokens, "fun " + name)) result.append("\n").append(line);
  }
  return {result};
}

// JetBrains' own builds say their version in build.txt. Debian's, which is 1.3, does not.
bool is_old_kotlin(const Language& language) {
  const auto compiler = find_tool(language.compile.at(0));
  return compiler && strverscmp(read_start(installation_of(*compiler) / "build.txt", 16).c_str(), "1.9") < 0;
}

// An unknown member or class may be one of the newer library; an unknown variable is a mistake in any version.
bool may_be_newer_kotlin(const std::string& source, const std::string& compile_error) {
  const std::vector<Token> tokens = tokens_of(source);
  for (const char* syntax : {". . <", "fun interface", "sealed interface", "value class", "data object", ", )"}) {
    if (find_tokens(tokens, syntax)) return true;
  }
  const std::string_view sign = "unresolved reference: ";
  for (std::size_t at = 0; (at = compile_error.find(sign, at)) != std::string::npos;) {
    std::string_view rest = std::string_view(compile_error).substr(at += sign.size());
    const std::string name(take_word(rest));
    if (find_tokens(tokens, ". " + name) || find_tokens(tokens, name + " <") || name.starts_with("build") ||
        is_one_of(name, "UInt ULong DeepRecursiveFunction OptIn"))
      return true;
  }
  return contains_any(lower_case(compile_error), {"available since", "experimental", "type inference failed",
                                                  "'break' and 'continue' are not allowed in 'when'"});
}

std::string excuse_kotlin_refusal(const Language& language, const std::string& source, const std::string& error) {
  if (!is_old_kotlin(language) || !may_be_newer_kotlin(source, error)) return "";
  return "it seems to be Kotlin too new for the compiler here; put a current kotlinc-jvm on PATH\n" + error;
}

std::vector<Recipe> kotlin_recipes(const Sources& sources, const Language& language, const BuildOptions& options) {
  Recipe recipe = with_local_files_redirected(sources, language, options);
  if (options.takes_any_main()) lift_kotlin_main(recipe.files.at(language.source), recipe);
  return with_fallbacks(recipe);
}

}  // namespace

const Adapter& kotlin_adapter() {
  static const Adapter kAdapter{.name = "kotlin",
                                .parts = Parts::compiled_together,
                                .files_used_by = files_declaring_its_names,
                                .recipes = kotlin_recipes,
                                .mend = with_later_kotlin_functions,
                                .excuse_refusal = excuse_kotlin_refusal,
                                .server_takes_arguments = false};
  return kAdapter;
}

}  // namespace rulefuzz::judge
