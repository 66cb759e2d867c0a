// Compiles a recipe, confined, or finds it in the cache.
#pragma once

#include "tools/judge/build_cache.hpp"
#include "tools/judge/cell.hpp"
#include "tools/judge/recipes.hpp"

namespace rulefuzz::judge {

struct Build {
  Recipe recipe;
  CachedFolder box;
  std::optional<std::string> compile_error;  // Its start.
  std::size_t way = 0;                       // Which of the recipes it was built by.

  [[nodiscard]] std::string whole_compile_error() const;

  /// A cell for one of the language's commands, with its tool found and its placeholders filled.
  [[nodiscard]] CellPlan plan(const Arguments& command, Confinement confinement, const Limits& limits,
                              std::size_t hash_seed = 0) const;
};

/// The first recipe that compiles, or else the first. Throws ToolError if a tool is missing.
Build build(const std::vector<Recipe>& recipes, Confinement confinement);

/// Builds and runs the language's trivial program, once for each call of rulefuzz, and throws ToolError if that fails.
/// A build from the cache will do unless `compiles_anew`.
void require_working(const Language& language, Confinement confinement, bool compiles_anew);

/// What tells one installation of the language's tools from another.
std::string toolchain_stamp(const Language& language);

/// The classes that keep a JVM warm. Null where they cannot be built.
const Build* java_server(Confinement confinement);

}  // namespace rulefuzz::judge
