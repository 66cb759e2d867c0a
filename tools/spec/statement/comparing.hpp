// What a statement says of how outputs are compared. To miss it is to accuse right code.
#pragma once

#include "tools/spec/statement/statement.hpp"

namespace rulefuzz::statement {

struct Comparing {
  std::optional<double> tolerance;
  bool allows_any_order = false;  // Of a function's result.
  bool ignores_case = false;
  bool is_interactive = false;          // Then its samples are dialogues, and no inputs.
  std::string on_several_answers = {};  // The sentence that says that any of them will do.
};

Comparing comparing_in(const Statement& statement);

}  // namespace rulefuzz::statement
