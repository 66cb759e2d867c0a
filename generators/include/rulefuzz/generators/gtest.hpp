// The GoogleTest assertions for two functions, for a property, and for streams of commands.
#pragma once

#include "rulefuzz/engine/assertion.hpp"
#include "rulefuzz/generators/commands.hpp"
#include "rulefuzz/generators/function_claims.hpp"

namespace rulefuzz {

/// `make(draw)` gives a case: one argument, or a tuple of several.
template <detail::NoOptions Candidate, std::invocable<Draw&> Make, class Reference>
::testing::AssertionResult agree(Make make, Reference reference, Candidate candidate,
                                 const AgreeOptions& options = {}) {
  return detail::asserted(
      detail::settle(detail::agreement_claim(make, reference, candidate, options), options, detail::assertion_name()));
}

/// The arguments are drawn from the types of the reference's parameters.
template <class Reference, detail::NoOptions Candidate>
::testing::AssertionResult agree(Reference reference, Candidate candidate, const AgreeOptions& options = {}) {
  if constexpr (detail::require_drawable_parameters<Reference>()) {
    return agree(detail::AnyArguments<Reference>(), std::move(reference), std::move(candidate), options);
  } else {
    return ::testing::AssertionFailure();
  }
}

template <class Model, class Candidate>
::testing::AssertionResult agree(const Commands<Model, Candidate>& commands, const AgreeOptions& options = {}) {
  return detail::asserted(detail::settle(commands.machine(), options, detail::assertion_name()));
}

/// As agree(), for a function that returns whether it holds.
template <detail::NoOptions Property, std::invocable<Draw&> Make>
::testing::AssertionResult holds(Make make, Property property, const AgreeOptions& options = {}) {
  return detail::asserted(
      detail::settle(detail::property_claim(make, property, options), options, detail::assertion_name()));
}

template <class Property>
::testing::AssertionResult holds(Property property, const AgreeOptions& options = {}) {
  if constexpr (detail::require_drawable_parameters<Property>()) {
    return holds(detail::AnyArguments<Property>(), std::move(property), options);
  } else {
    return ::testing::AssertionFailure();
  }
}

/// Tries every case that `make` can draw. It succeeds only if it came to their end.
template <detail::NoOptions Candidate, std::invocable<Draw&> Make, class Reference>
::testing::AssertionResult prove(Make make, Reference reference, Candidate candidate,
                                 const ProveOptions& options = {}) {
  return detail::asserted(detail::prove(detail::agreement_claim(make, reference, candidate, options), options));
}

template <class Reference, detail::NoOptions Candidate>
::testing::AssertionResult prove(Reference reference, Candidate candidate, const ProveOptions& options = {}) {
  if constexpr (detail::require_drawable_parameters<Reference>()) {
    return prove(detail::AnyArguments<Reference>(), std::move(reference), std::move(candidate), options);
  } else {
    return ::testing::AssertionFailure();
  }
}

/// Visits every pair of states that can be reached, so it speaks for streams of any length. It needs `state()`.
template <class Model, class Candidate>
::testing::AssertionResult prove(const Commands<Model, Candidate>& commands, const ProveOptions& options = {}) {
  return detail::asserted(detail::prove(commands.machine(), options));
}

}  // namespace rulefuzz
