// A built-in problem, in process.
#pragma once

#include "tools/games/catalog.hpp"

namespace rulefuzz::test {

inline Jury built_in(const std::string& name) {
  catalog::BuiltIn problem = catalog::built_in(name).value();
  return Jury(std::move(problem.spec), std::move(problem.game));
}

}  // namespace rulefuzz::test
