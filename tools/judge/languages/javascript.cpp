// JavaScript, under node.
#include "tools/judge/adapter.hpp"
#include "tools/judge/functions/drivers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

std::vector<fs::path> javascript_modules(Project& project, const fs::path& file, const std::string& text) {
  const std::vector<Token> tokens = tokens_of(text);
  std::vector<fs::path> found;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    const bool is_imported = matches(tokens, i - 2, "require (") || is_one_of(tokens[i - 1].text, "from import");
    if (!is_imported || !tokens[i].is_string() || tokens[i].text.size() < 4 || tokens[i].text[1] != '.') continue;
    const std::string name(tokens[i].text.substr(1, tokens[i].text.size() - 2));
    for (const char* ending : {"", ".js", "/index.js"}) found.push_back(file.parent_path() / (name + ending));
  }
  return project.own(found);
}

std::vector<Recipe> javascript_recipes(const Sources& sources, const Language& language, const BuildOptions& options) {
  const std::string& source = sources.main;
  Recipe script = sources.recipe_in(language);
  Recipe module = script;
  if (options.leniency == Leniency::strict) return {script};
  module.files.erase(language.source);
  module.files["Main.mjs"] = source;
  if (!sources.others.empty()) module.files["package.json"] = R"({"type": "module"})";
  module.language.source = "Main.mjs";
  module.language.serve.clear();
  module.warnings.emplace_back("this is an ES module; the judge runs Main.js as a script, so use require()");
  const bool imports = source.starts_with("import ") || contains(source, "\nimport ");
  return imports ? std::vector{module, script} : std::vector{script, module};
}

std::string excuse_javascript_crash(std::string_view line) {
  // LeetCode offers lodash and some queues.
  const bool is_a_sites =
      line.starts_with("ReferenceError") && contains_any(line, {": _ is not", "Queue is not", ": Deque is not"});
  return is_a_sites || contains_any(line, {": Cannot find module", ": Cannot find package"}) ? not_installed(line) : "";
}

}  // namespace

const Adapter& javascript_adapter() {
  static const Adapter kAdapter{
      .name = "javascript",
      .syntax = {.has_types = false, .has_optional_semicolons = true, .has_object_literals = true},
      .parts = Parts::imported,
      .files_used_by = javascript_modules,
      .recipes = javascript_recipes,
      .excuse_crash = excuse_javascript_crash,
      .server_takes_arguments = false,
      .driving = Driving{javascript_definitions, drive_javascript},
      .schemata = SchemaRuntime{.file_before = "variants.js"},
      .steering = Steering{.script = "draw.js", .name_for_source = "generator.cjs", .script_serves = true}};
  return kAdapter;
}

}  // namespace rulefuzz::judge
