// What the files of 2048 share.
#pragma once

#include "reference/faults/catalog.hpp"
#include "rulefuzz/generators/domains.hpp"
#include "tools/games/catalog.hpp"

namespace rulefuzz::catalog {

inline constexpr int kMoves = 5;
inline constexpr Tile kLargestReachableTile = 262144;  // By any legal input.

/// 12100 for five moves, and 12094 for ten. An answer above `most_answer` is left unjudged.
BuiltIn tile_problem(int moves, const generators::BoardLimits& limits = {},
                     Tile most_answer = std::numeric_limits<Tile>::max());

fuzzing::Rule merge_rule();
fuzzing::Rule search_rule();
generators::BoardLimits limits_of(const fuzzing::Plan& plan);
faults::TileMistake injected_mistake(const fuzzing::Plan& plan);

/// Where the subject is the optimized rule, the time and the cases are shared among the vector targets of this CPU.
report::Result on_every_target(fuzzing::Plan plan, report::Result (*fuzz)(const fuzzing::Plan&));

/// Looks for a judge input on which `solver` fails with the result's verdict, and adds it to the counterexample.
/// `clues` are tried first.
void lift_to_judge_input(const Subject<Board, Tile>& solver, const std::vector<Board>& clues, const fuzzing::Plan& plan,
                         report::Result& result);

}  // namespace rulefuzz::catalog
