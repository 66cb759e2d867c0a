// The domain that any maker gives: its stream of cases, its passes and its enumerator.
#pragma once

#include "generators/choices/maker.hpp"
#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz::choices {

/// A stream's opening starts tiny, and ends with the case whose sizes and values are all at their highest.
inline constexpr int kOpeningCases = 50;
inline constexpr int kLargestCase = kOpeningCases - 1;

/// The measure and the passes, which serve the inputs of any maker.
Domain<Input> domain_of_edits();
/// Those, with one maker's stream. A case is empty where no draw succeeded.
Domain<Input> domain_of(const std::shared_ptr<const Maker>& maker);

/// The indices in the opening at which every stream has its lowest and highest sizes and values.
std::vector<std::uint64_t> bound_indices(const Maker& maker);

}  // namespace rulefuzz::choices
