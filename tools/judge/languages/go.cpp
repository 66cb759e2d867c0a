// Go.
#include "tools/judge/adapter.hpp"
#include "tools/judge/languages/local_files.hpp"

namespace rulefuzz::judge {
namespace {

// In any other package, go builds a library.
void put_go_in_main_package(std::string& source, Recipe& recipe) {
  const std::vector<Token> tokens = tokens_of(source);
  if (tokens.size() < 2 || tokens[0].text != "package" || tokens[1].text == "main") return;
  recipe.warnings.push_back("the package is " + std::string(tokens[1].text) + "; the judge needs main");
  source.replace(tokens[1].offset, tokens[1].text.size(), "main");
}

std::vector<Recipe> go_recipes(const Sources& sources, const Language& language, const BuildOptions& options) {
  Recipe recipe = with_local_files_redirected(sources, language, options);
  if (options.leniency != Leniency::strict) put_go_in_main_package(recipe.files.at(language.source), recipe);
  return with_fallbacks(recipe);
}

}  // namespace

const Adapter& go_adapter() {
  static const Adapter kAdapter{.name = "go",
                                .parts = Parts::compiled_together,
                                .files_used_by = files_declaring_its_names,
                                .recipes = go_recipes};
  return kAdapter;
}

}  // namespace rulefuzz::judge
