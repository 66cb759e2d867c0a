// Implementations of the three rules, as subjects.
#pragma once

#include "rulefuzz/generators/domains.hpp"
#include "rulefuzz/judge/program.hpp"

namespace rulefuzz::jobs {

using generators::MoveCase;
using MoveSubject = Subject<MoveCase, std::vector<Board>>;  // A board for each direction of the case.
using Depths = std::function<std::vector<int>(const Board&)>;
using SearchSubject = Subject<Board, std::vector<Tile>>;  // A tile for each depth.

/// A rule that is not implemented is empty.
struct Rules {
  MoveSubject move;
  std::function<SearchSubject(Depths)> search;
  Subject<DiceCase, DiceResult> dice;
  bool shows_dice_state = true;  // Whether the final map and faces are given too.
  MoveSubject second_move = {};  // For a user who has both a merge and a move.
};

Rules reference_rules();
Rules optimized_rules();
/// Throws InputError for an unknown name.
Rules faulty_rules(const std::string& fault);

struct UserRules {
  Rules rules;
  std::optional<std::string> compile_error;
};

/// A C or C++ file or a shared library, run in a confined worker process.
UserRules user_rules(const fs::path& file, const judge::Arguments& flags, const judge::JudgeOptions& options);
/// The C declarations behind `merge`, `search` or `dice`.
std::string signatures_for(const std::string& rule);

}  // namespace rulefuzz::jobs
