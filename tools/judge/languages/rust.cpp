// Rust.
#include "tools/judge/adapter.hpp"

namespace rulefuzz::judge {
namespace {

std::vector<fs::path> rust_modules(Project& project, const fs::path& file, const std::string& text) {
  const std::vector<Token> tokens = tokens_of(text);
  std::vector<fs::path> found;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (tokens[i].text != "mod" || tokens[i + 2].text != ";") continue;
    const fs::path module = file.parent_path() / tokens[i + 1].text;
    found.insert(found.end(), {module.string() + ".rs", module / "mod.rs"});
  }
  return project.own(found);
}

std::vector<Recipe> rust_recipes(const Sources& sources, const Language& language, const BuildOptions& options) {
  Recipe recipe = sources.recipe_in(language);
  recipe.language.compile.emplace_back("-Clink-arg={kit}/fork_server.o");
  if (options.forgives())
    append(recipe.language.compile, {"-Clink-arg={kit}/local_files.o", "-Clink-arg=" + kWrapFlag, "-Clink-arg=-lc"});
  return with_fallbacks(recipe);
}

}  // namespace

const Adapter& rust_adapter() {
  static const Adapter kAdapter{
      .name = "rust", .parts = Parts::imported, .files_used_by = rust_modules, .recipes = rust_recipes};
  return kAdapter;
}

}  // namespace rulefuzz::judge
