#include "rulefuzz/judge/habits.hpp"

#include <algorithm>

#include "rulefuzz/judge/jvm_habits.hpp"
#include "rulefuzz/judge/mending.hpp"
#include "rulefuzz/judge/source_text.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::judge {
namespace {

const std::string kWrapFlag =
    "-Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen,--wrap=freopen64,--wrap=open,--wrap=open64,--wrap=system";

void append(Arguments& command, const Arguments& more) { command.insert(command.end(), more.begin(), more.end()); }

// A fallback such as -std=gnu++20 takes the place of the flag that it contradicts.
std::vector<Recipe> with_fallbacks(const Recipe& recipe) {
  std::vector<Recipe> recipes{recipe};
  for (const std::string& flag : recipe.language.fallbacks) {
    Arguments& command = recipes.emplace_back(recipe).language.compile;
    const std::string name = flag.substr(0, flag.find('='));
    auto old = std::ranges::find_if(
        command, [&](const std::string& word) { return word == name || word.starts_with(name + "="); });
    if (old != command.end()) old = command.erase(old, old + (*old == name && old + 1 != command.end() ? 2 : 1));
    command.insert(old, flag);
  }
  return recipes;
}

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

// In any other package, go builds a library.
void put_go_in_main_package(std::string& source, Recipe& recipe) {
  const std::vector<Token> tokens = tokens_of(source);
  if (tokens.size() < 2 || tokens[0].text != "package" || tokens[1].text == "main") return;
  recipe.warnings.push_back("the package is " + std::string(tokens[1].text) + "; the judge needs main");
  source.replace(tokens[1].offset, tokens[1].text.size(), "main");
}

std::vector<Recipe> c_family_recipes(const fs::path& file, std::string source, const Language& language,
                                     const BuildOptions& options) {
  Recipe recipe{language};
  Arguments& command = recipe.language.compile;
  command.emplace_back("{kit}/fork_server.o");
  if (options.sanitize) {
    std::erase(command, "-static");
    append(command, kSanitizerFlags);
    if (language.habits == "cpp") command.emplace_back("-static-libstdc++");
    recipe.language.environment.push_back(kSanitizerSettings);
    recipe.language.serve.clear();
    // The checks themselves cost this much, and must not earn a verdict.
    recipe.language.time_factor *= 5;
    recipe.language.memory_factor *= 3;
  }
  if (!options.strict) {
    append(command, {"{kit}/local_files.o", kWrapFlag});
    recipe.files = local_headers(file, source);
    for (const auto& header : recipe.files)
      recipe.warnings.push_back("includes the local file " + header.first + "; the judge takes one file");
    give_main_a_status(source, recipe);
    use_standard_formats(source, recipe);
  }
  recipe.files[language.source] = source;
  std::vector<Recipe> recipes = with_fallbacks(recipe);
  if (options.strict) return recipes;

  append(command, {"-include", "{kit}/visual_studio.h", "-idirafter", "{kit}/windows"});
  if (language.habits == "cpp") command.emplace_back("-fpermissive");
  recipe.warnings.emplace_back("compiles only with Visual Studio's functions, headers or laxness; the judge gives CE");
  const bool looks_like_windows =
      contains(source, "_s(") || contains(lower_case(source), "stdafx.h") || contains(source, "pch.h");
  recipes.insert(looks_like_windows ? recipes.begin() + 1 : recipes.end(), recipe);
  return recipes;
}

std::vector<Recipe> c_recipes(const fs::path& file, const std::string& source, const Language& language,
                              const BuildOptions& options) {
  std::vector<Recipe> recipes = c_family_recipes(file, source, language, options);
  if (options.strict) return recipes;
  std::vector<Recipe> as_cpp = c_family_recipes(file, source, language_named("cpp"), options);
  for (Recipe& recipe : as_cpp) recipe.warnings.emplace_back("this .c file is C++; submit it as C++");
  const std::vector<Token> tokens = tokens_of(source);
  const bool is_surely_cpp = find_tokens(tokens, "using namespace") || find_tokens(tokens, "std : :");
  recipes.insert(is_surely_cpp ? recipes.begin() : recipes.end(), as_cpp.begin(), as_cpp.end());
  return recipes;
}

std::vector<Recipe> javascript_recipes(const std::string& source, const Language& language,
                                       const BuildOptions& options) {
  const Recipe script{language, {{language.source, source}}};
  if (options.strict) return {script};
  Recipe module{language, {{"Main.mjs", source}}};
  module.language.source = "Main.mjs";
  module.language.serve.clear();
  module.warnings.emplace_back("this is an ES module; the judge runs Main.js as a script, so use require()");
  const bool imports = source.starts_with("import ") || contains(source, "\nimport ");
  return imports ? std::vector{module, script} : std::vector{script, module};
}

bool holds_code(const std::string& source, const Language& language) {
  if (language.habits.empty()) return !trimmed(source).empty();
  return !std::ranges::all_of(tokens_of(source, comments_of(language.habits)), &Token::is_string);
}

std::vector<Recipe> recipes_for_source(const fs::path& file, std::string source, const Language& language,
                                       const BuildOptions& options) {
  if (language.habits == "c") return c_recipes(file, source, language, options);
  if (language.habits == "cpp") return c_family_recipes(file, source, language, options);
  if (language.habits == "javascript") return javascript_recipes(source, language, options);

  Recipe recipe{language};
  if (language.habits == "rust") {
    recipe.language.compile.emplace_back("-Clink-arg={kit}/fork_server.o");
    if (!options.strict)
      append(recipe.language.compile, {"-Clink-arg={kit}/local_files.o", "-Clink-arg=" + kWrapFlag, "-Clink-arg=-lc"});
  }
  if (!options.strict && (language.habits == "java" || language.habits == "kotlin" || language.habits == "go")) {
    redirect_local_files(source, recipe.warnings);
  }
  if (!options.strict && language.habits == "java") adopt_java_names(source, recipe);
  if (!options.strict && language.habits == "go") put_go_in_main_package(source, recipe);
  recipe.files[recipe.language.source] = source;
  return with_fallbacks(recipe);
}

}  // namespace

FileSet local_headers(const fs::path& file, const std::string& source) {
  FileSet headers;
  for (std::vector<std::string> unread{source}; !unread.empty();) {
    const std::string text = std::move(unread.back());
    unread.pop_back();
    const std::vector<Token> tokens = tokens_of(text);
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
      if (!matches(tokens, i, "# include") || !tokens[i + 2].text.starts_with('"')) continue;
      // Only headers in the same folder: a submission must not pull in other files.
      const std::string name = replaced(std::string(tokens[i + 2].text), "\"", "");
      const fs::path path = file.parent_path() / name;
      if (contains(name, "/") || headers.contains(name) || (!name.ends_with(".h") && !name.ends_with(".hpp"))) continue;
      if (fs::is_regular_file(fs::symlink_status(path)))
        unread.push_back(headers[name] = decode_text(read_file(path, kMaxSourceBytes)));
    }
  }
  return headers;
}

std::string warning_for_note(std::string_view note) {
  const std::string_view habit = take_word(note);
  const std::string name = valid_utf8(trimmed(note).substr(0, 200));
  if (habit == "runs") return "calls system(\"" + name + "\"), which the judge does not allow";
  if (habit == "writes") return "writes the local file " + name + "; the judge reads only standard output";
  return "reads the local file " + name + "; the judge gives only standard input";
}

std::vector<Recipe> recipes_for(const fs::path& file, const Language& language, const BuildOptions& options) {
  if (language.habits == "executable") return {{language, {{language.source, read_file(file)}}}};
  const std::string source = decode_text(read_file(file, kMaxSourceBytes));
  if (!holds_code(source, language))
    throw InputError(trimmed(source).empty() ? "the file is empty" : "the file holds only comments");
  std::vector<Recipe> recipes = recipes_for_source(file, source, language, options);
  for (const MendedSource& mended : mended_sources(source, language.habits)) {
    if (options.strict && !mended.warnings.empty()) break;
    for (Recipe& recipe : recipes_for_source(file, mended.source, language, options)) {
      append(recipe.warnings, mended.warnings);
      recipes.push_back(std::move(recipe));
    }
  }
  return recipes;
}

}  // namespace rulefuzz::judge
