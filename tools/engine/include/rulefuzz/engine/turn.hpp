// Whose code runs on this thread: a fault is laid at that door, and only the two under test are traced.
#pragma once

#include <functional>

#include "rulefuzz/engine/subject.hpp"

namespace rulefuzz::detail {

enum class Turn {
  neither,  // A case is being drawn, or results compared.
  reference,
  candidate,
};

void set_turn(Turn turn);
Turn current_turn();

/// Runs a check, which says how the two differ, or nothing. What the candidate throws is an RE, and what the reference
/// throws passes the case over.
Outcome<std::string> judged(const std::function<std::string()>& check);

/// Whether a strategy will learn from this run. It is then told the reference's answer.
bool is_watched();
void reveal_answer(std::string_view words);

}  // namespace rulefuzz::detail
