// What every sample does, though the statement was not read to promise it. Such a habit is often a rule in other words,
// as "no two roads join the same towns" is, so the first cases keep it.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

struct Settled {
  guess::Form loose;
  guess::Form habitual;  // It has the same steps, and more regularities.
};

/// Two values that are equal in every sample, so that either may be a size.
using Twins = std::pair<std::string, std::string>;

/// `understood` has the numbers of the sentences that the form holds.
Settled with_habits(Corrector corrector, const std::set<Twins>& twins, const Facts& facts,
                    const std::vector<std::string>& samples, const std::set<std::size_t>& understood);

}  // namespace rulefuzz::statement
