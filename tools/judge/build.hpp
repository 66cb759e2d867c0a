// Compiles a recipe, confined, or finds it in the cache.
#pragma once

#include "rulefuzz/judge/build_cache.hpp"
#include "rulefuzz/judge/cell.hpp"
#include "rulefuzz/judge/habits.hpp"

namespace rulefuzz::judge {

struct Build {
  Recipe recipe;
  CachedFolder box;
  std::optional<std::string> compile_error;

  /// A cell for one of the language's commands, with its tool found and its placeholders filled.
  [[nodiscard]] CellPlan plan(const Arguments& command, Confinement confinement, const Limits& limits) const;
};

/// The first recipe that compiles, or else the first. Throws ToolError if a tool is missing.
Build build(const std::vector<Recipe>& recipes, Confinement confinement);

/// The classes that keep a JVM warm. Null where they cannot be built.
const Build* java_server(Confinement confinement);

}  // namespace rulefuzz::judge
