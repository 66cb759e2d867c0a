// What the command line says of a problem, over and above its files.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz {

struct ProblemFlags {
  std::optional<fs::path> generator;
  std::optional<fs::path> validator;
  std::optional<fs::path> samples;
  std::optional<fs::path> checker;
  std::optional<std::string> input;
  std::optional<double> tolerance;
  std::optional<Compare> compare;
  bool ignores_case = false;
  std::optional<double> seconds;
  std::optional<std::size_t> memory_mib;
  std::optional<fs::path> statement;
  std::optional<fs::path> interactor;
  std::optional<std::string> function;
  std::optional<AnyOrder> any_order;
};

Specification with_flags(Specification spec, const ProblemFlags& flags);

}  // namespace rulefuzz
