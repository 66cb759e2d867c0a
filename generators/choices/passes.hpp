// The reduction passes. They edit choices, so they serve every maker; reduce.hpp has the rules that a pass obeys.
#pragma once

#include "generators/choices/draft.hpp"
#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz::choices {

/// Those that take things away, coarse ones first.
std::vector<Pass<Input>> cutting_passes();
/// Just those that gain the most for their runs, once.
void cut_quickly(Gate<Input>& gate);
void contract_edges(Gate<Input>& gate);
/// Those that make values simpler.
std::vector<Pass<Input>> lowering_passes();
/// Those for what a function draws, whose every list comes right after its length.
std::vector<Pass<Input>> structure_passes();

/// Looks for a smaller failure among the failures near the best, and near those.
void wander(Gate<Input>& gate);

/// Of so many tries for a smaller failure. Where each runs a program, a tiny case gets fewer: few cases lie below it.
std::size_t tries_worth_making(const Input& best, std::size_t most);

/// Attempts the best input after `edit(draft)`.
template <class Edit>
bool attempt_draft(Gate<Input>& gate, const Edit& edit) {
  Draft draft(gate.best());
  edit(draft);
  return gate.attempt(draft.make());
}

}  // namespace rulefuzz::choices
