// Whether what all samples do is a rule, a habit or chance, in the light of the statement.
#pragma once

#include "tools/inputs/statement/corrector.hpp"

namespace rulefuzz::statement {

/// With more letters or values, an item holds a text or amounts, and no kinds of cell.
inline constexpr std::size_t kMostKinds = 8;

/// Gives up what holds by chance, and takes the habits out of the `rules`. `understood` are sentences.
void sort_out_regularities(Corrector& corrector, const Facts& facts, const std::vector<std::string>& samples,
                           const std::set<std::size_t>& understood, std::set<std::string>& rules);

}  // namespace rulefuzz::statement
