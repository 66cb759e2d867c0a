// The problem's own parts contradict each other, so nobody can be judged.
#pragma once

#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {

class ProblemError : public InputError {
 public:
  using InputError::InputError;
};

/// "on the input:", and its start.
inline std::string on_the_input(std::string_view text) {
  constexpr std::size_t kShown = 300;
  return "\non the input:\n" + std::string(trimmed(text.substr(0, kShown))) + (text.size() > kShown ? " ..." : "");
}

}  // namespace rulefuzz
