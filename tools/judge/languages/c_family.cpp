// C and C++.
#include <algorithm>

#include "tools/judge/adapter.hpp"
#include "tools/judge/functions/drivers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

// `void main` leaves the exit status to chance, and C++ refuses it.
void give_main_a_status(std::string& source, Recipe& recipe) {
  const std::vector<Token> tokens = tokens_of(source);
  const auto main = find_tokens(tokens, "void main (");
  if (!main) return;
  const bool takes_arguments = !matches(tokens, *main + 3, ")") && !matches(tokens, *main + 3, "void )");
  source.insert(tokens[*main + 1].offset, "rulefuzz_");
  source += std::string("\nint main(int argc, char** argv) { rulefuzz_main(") + (takes_arguments ? "argc, argv" : "") +
            "); return 0; }\n";
  recipe.warnings.emplace_back("main returns void; the judge needs `int main`");
}

// glibc takes %I64d for an int that is 64 columns wide.
void use_standard_formats(std::string& source, Recipe& recipe) {
  const bool has_one = std::ranges::any_of(
      tokens_of(source), [](const Token& token) { return token.is_string() && contains(token.text, "%I64"); });
  if (!has_one) return;
  source = replaced(std::move(source), "%I64", "%ll");
  recipe.warnings.emplace_back("uses %I64, which only Windows knows; the judge needs %ll");
}

// Bundlers leave #line directives, under which messages and traces would name the lines of other files.
std::string without_line_directives(const std::string& source) {
  std::string plain = source;
  const std::vector<Token> tokens = tokens_of(source);
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const std::size_t start = tokens[i].offset;
    if (!matches(tokens, i, "# line") || std::isdigit(tokens[i + 2].text[0] & 0x7F) == 0) continue;
    if (start == 0 || source[start - 1] == '\n') plain.replace(start, 2, "//");
  }
  return plain;
}

std::vector<Recipe> c_family_recipes(const Sources& sources, const Language& language, const BuildOptions& options) {
  std::string source = without_line_directives(sources.main);
  Recipe recipe = sources.recipe_in(language);
  Arguments& command = recipe.language.compile;
  command.emplace_back("{kit}/fork_server.o");
  if (options.sanitize) {
    std::erase(command, "-static");
    append(command, kSanitizerFlags);
    if (language.adapter().is_cpp) command.emplace_back("-static-libstdc++");
    recipe.language.environment.push_back(kSanitizerSettings);
    recipe.language.serve.clear();
    // The checks themselves cost this much, and must not earn a verdict.
    recipe.language.time_factor *= 5;
    recipe.language.memory_factor *= 3;
  }
  if (options.forgives()) {
    append(command, {"{kit}/local_files.o", kWrapFlag});
    give_main_a_status(source, recipe);
    use_standard_formats(source, recipe);
  }
  recipe.files[language.source] = source;
  std::vector<Recipe> recipes = with_fallbacks(recipe);
  // The standard headers of a checker's day included more of one another.
  if (options.leniency == Leniency::helper && language.adapter().is_cpp)
    append(recipes.emplace_back(recipe).language.compile, {"-include", "bits/stdc++.h"});
  if (!options.forgives()) return recipes;
  append(command, {"-include", "{kit}/visual_studio.h", "-idirafter", "{kit}/windows"});
  if (language.adapter().is_cpp) command.emplace_back("-fpermissive");
  recipe.warnings.emplace_back("compiles only with Visual Studio's functions, headers or laxness; the judge gives CE");
  const bool looks_like_windows =
      contains(source, "_s(") || contains(lower_case(source), "stdafx.h") || contains(source, "pch.h");
  recipes.insert(looks_like_windows ? recipes.begin() + 1 : recipes.end(), recipe);
  return recipes;
}

std::vector<Recipe> c_recipes(const Sources& sources, const Language& language, const BuildOptions& options) {
  std::vector<Recipe> recipes = c_family_recipes(sources, language, options);
  if (!options.forgives()) return recipes;
  std::vector<Recipe> as_cpp = c_family_recipes(sources, language_named("cpp"), options);
  for (Recipe& recipe : as_cpp) recipe.warnings.emplace_back("this .c file is C++; submit it as C++");
  const std::vector<Token> tokens = tokens_of(sources.main);
  const bool is_surely_cpp = find_tokens(tokens, "using namespace") || find_tokens(tokens, "std : :");
  recipes.insert(is_surely_cpp ? recipes.begin() : recipes.end(), as_cpp.begin(), as_cpp.end());
  return recipes;
}

std::string excuse_cpp_refusal(const Language& /*language*/, const std::string& source, const std::string& error) {
  if (contains(error, "sorry, unimplemented")) return "it uses something that this GCC has not implemented";
  const bool lacks_it = find_tokens(tokens_of(source), "( this auto") && contains(error, "expected identifier before");
  return lacks_it ? "it uses `this auto` of C++23, which needs GCC 14 or later" : "";
}

Adapter c_family_adapter(std::string_view name, decltype(Adapter::recipes) recipes) {
  // Less optimizing builds sooner, and leaves the branches as they are written.
  return {.name = name,
          .is_c_family = true,
          .is_cpp = name == "cpp",
          .syntax = {.has_macros_and_pointers = true, .wide_suffix = "LL"},
          .parts = Parts::compiled_together,
          .files_used_by = files_declaring_its_names,
          .recipes = recipes,
          .excuse_refusal = excuse_cpp_refusal,
          .driving = name == "cpp" ? std::optional(Driving{cpp_definitions, drive_cpp}) : std::nullopt,
          .tracing = Tracing{.flags = {"-Og", "-w", "-fsanitize-coverage=trace-pc,trace-cmp", "{kit}/coverage.o"}},
          .schemata =
              SchemaRuntime{.declarations = "extern int rulefuzz_variant, rulefuzz_at(int) __asm__(\"rulefuzz_at\");\n",
                            .flags = {"-O0", "-w", "-fno-diagnostics-show-caret", "{kit}/variants.o"}},
          .hash_tables = {.prime_buckets = {"unordered_"}},
          .cost_of_a_run = 250};
}

}  // namespace

const Adapter& c_adapter() {
  static const Adapter kAdapter = c_family_adapter("c", c_recipes);
  return kAdapter;
}

const Adapter& cpp_adapter() {
  static const Adapter kAdapter = c_family_adapter("cpp", c_family_recipes);
  return kAdapter;
}

}  // namespace rulefuzz::judge
