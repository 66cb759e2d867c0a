// Python, under CPython or PyPy.
#include <algorithm>

#include "tools/judge/adapter.hpp"
#include "tools/judge/functions/drivers.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

const std::string kPython2 = "this is Python 2, which rulefuzz does not run; port it to Python 3";
constexpr std::size_t kHashSeeds = 8;

// A solution is often saved as queue.py or math.py; it is not what its neighbours import.
bool is_standard_module(std::string_view name) {
  return is_one_of(name,
                   "sys os io re math cmath heapq queue collections itertools functools bisect string random copy "
                   "array time typing operator decimal fractions statistics datetime threading numbers");
}

// a.b.c may be a/b/c.py, and runs the __init__.py of each package on the way.
void add_python_module(fs::path folder, std::string_view dotted, std::vector<fs::path>& found) {
  const std::string spaced = replaced(std::string(dotted), ".", " ");
  if (is_standard_module(dotted.substr(0, dotted.find('.')))) return;
  for (const std::string_view part : words_of(spaced)) {
    found.push_back(folder / (std::string(part) + ".py"));
    found.push_back((folder /= part) / "__init__.py");
  }
}

std::vector<fs::path> python_modules(Project& project, const fs::path& file, const std::string& text) {
  std::vector<fs::path> found;
  const std::string statements = replaced(replaced(replaced(text, ";", "\n"), ",", " "), "(", " ");
  for (const std::string_view line : lines_of(statements)) {
    const std::vector<std::string_view> words = words_of(line.substr(0, line.find('#')));
    const auto keyword = std::ranges::find(words, "import");
    if (keyword == words.end()) continue;
    const std::string package = keyword - words.begin() >= 2 && keyword[-2] == "from" ? std::string(keyword[-1]) : "";
    const fs::path folder = (package.starts_with('.') ? file : project.main).parent_path();
    add_python_module(folder, package, found);
    for (auto name = keyword + 1; name != words.end(); ++name) {
      if (name[-1] != "as")
        add_python_module(folder, (package.empty() ? "" : package + ".") + std::string(*name), found);
    }
  }
  return project.own(found);
}

// Each seed needs a warm interpreter of its own, so they are spent only where the order of a set could show.
std::vector<Recipe> python_recipes(const Sources& sources, const Language& language, const BuildOptions& options) {
  Recipe recipe = sources.recipe_in(language);
  const auto may_hash = [](const auto& file) {
    return contains_any(file.second, {"set", "hash", "{", "keys(", "items("});
  };
  if (options.leniency != Leniency::helper && contains(joined(language.environment, " "), "{hash_seed}") &&
      std::ranges::any_of(recipe.files, may_hash))
    recipe.hash_seeds = kHashSeeds;
  return with_fallbacks(recipe);
}

const Language& python_dialect(const std::string& source, const Language& language, const HouseRules& house) {
  const std::string shebang = source.starts_with("#!") ? source.substr(0, source.find('\n')) : "";
  if (contains_any(shebang, {"python2", "pypy2"})) throw InputError(kPython2);
  const std::vector<Token> tokens = tokens_of(source, Comments::hashes);
  const bool asks_for_pypy =
      contains(shebang, "pypy") || find_tokens(tokens, "pypyjit") || find_tokens(tokens, "__pypy__");
  const Language& pypy = language_named("pypy");
  return (asks_for_pypy || house.runs_python_with_pypy) && !missing_tool(pypy) ? pypy : language;
}

std::string excuse_python_refusal(const Language& /*language*/, const std::string& source, const std::string& error) {
  const bool is_old = contains_any(error, {"Missing parentheses in call to", "multiple exception types must be"}) ||
                      (contains(source, "raw_input(") && !contains(source, "print("));
  return is_old ? kPython2 : "";
}

std::string excuse_python_crash(std::string_view line) {
  if (line.starts_with("NameError") && contains_any(line, {"'raw_input'", "'xrange'", "'unichr'", "'basestring'"}))
    return kPython2;
  return line.starts_with("ModuleNotFoundError") || line.starts_with("NameError: name 'Sorted") ? not_installed(line)
                                                                                                : "";
}

}  // namespace

const Adapter& python_adapter() {
  static const Adapter kAdapter{
      .name = "python",
      .syntax = {.comments = Comments::hashes, .has_types = false, .has_indented_blocks = true},
      .parts = Parts::imported,
      .files_used_by = python_modules,
      .recipes = python_recipes,
      .dialect_of = python_dialect,
      .excuse_refusal = excuse_python_refusal,
      .excuse_crash = excuse_python_crash,
      .quicker_dialect = "pypy",
      .names_innermost_call_last = true,
      .driving = Driving{python_definitions, drive_python},
      .tracing = Tracing{.environment = {"RULEFUZZ_TRACE=1"}, .steps_to_a_microsecond = 3},
      .schemata = SchemaRuntime{.file_before = "variants.py", .steps_in_a_second = 5000000},
      .steering = Steering{.script = "draw.py", .name_for_source = "generator.py"},
      .hash_tables = {.dicts = {"dict", "{", "Counter"}, .sets = {"set"}},
      .cost_of_a_run = 400};
  return kAdapter;
}

}  // namespace rulefuzz::judge
