#pragma once

#include "tests/common/harness.hpp"
#include "tools/inputs/guessing.hpp"

namespace rulefuzz::test {

inline statement::StatedForm stated_by(const std::string& text, const Words& samples) {
  const Specification spec{.statement = text};
  return statement::corrected_by_statement(plain_guess(spec, samples).value(), spec, samples);
}

}  // namespace rulefuzz::test
