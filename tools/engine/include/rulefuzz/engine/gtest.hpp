// One GoogleTest assertion that runs a campaign and shows the smallest failure.
#pragma once

#include <rapidcheck.h>

#include "rulefuzz/engine/assertion.hpp"
#include "rulefuzz/engine/rapidcheck.hpp"
#include "rulefuzz/engine/rivals.hpp"
#include "rulefuzz/engine/settlement.hpp"

namespace rulefuzz {

/// A domain that orders and prints cases by their text. Add passes, `is_legal` or `print` as needed.
template <class Case>
Domain<Case> domain_of(rc::Gen<Case> gen) {
  Domain<Case> domain;
  domain.generator = from_rapidcheck(std::move(gen));
  domain.measure = [](const Case& input) {
    const std::string shown = detail::shown(input);
    if (shown.find(detail::kUnprintable) != std::string::npos) {
      throw std::logic_error(
          "rulefuzz cannot order these cases: give their type an operator<<, or set Domain::measure");
    }
    return measure_text(shown);
  };
  return domain;
}

/// The failure as a test to paste. Empty unless its types are made of standard ones and plain structs.
template <class Case, class Result>
std::string regression_test(const Failure<Case, Result>& failure, const std::string& candidate_name = "candidate") {
  if constexpr (detail::kMakeup<std::pair<Case, Result>>.has_opaque_parts) {
    return "";
  } else {
    const detail::PastedArguments pasted(std::tie(failure.input), true);
    return detail::test_to_paste(pasted.declarations + detail::declaration("expected", failure.expected),
                                 detail::expectation<Result>(pasted.call_of(candidate_name)));
  }
}

/// Use as EXPECT_TRUE(rulefuzz::agree(domain, reference, candidate)).
template <class Case, class Reference, class Candidate>
::testing::AssertionResult agree(Domain<Case> domain, Reference reference, Candidate candidate,
                                 AgreeOptions options = {}) {
  const detail::Rivals<Reference, Candidate> rivals{reference, candidate, options.tolerance, options.candidate_name};
  detail::Agreement<Case> agreement{.domain = std::move(domain),
                                    .check = [&](const Case& input) { return rivals.difference_on(std::tie(input)); },
                                    .show = [](const Case& input) { return detail::shown_input(std::tie(input)); },
                                    .test = [&](const Case& input) { return rivals.test_on(std::tie(input)); }};
  if constexpr (detail::Storable<Case>) {
    agreement.write = [](std::ostream& out, const Case& input) { detail::write_words(out, input, true); };
    agreement.read = [](std::istream& in) {
      Case input{};
      detail::read_words(in, input);
      return in ? std::optional(std::move(input)) : std::nullopt;
    };
  }
  return detail::asserted(
      detail::Settlement<Case>(std::move(agreement), std::move(options), detail::assertion_name()).settle());
}

template <class Case, class Reference, class Candidate>
::testing::AssertionResult agree(rc::Gen<Case> gen, Reference reference, Candidate candidate,
                                 AgreeOptions options = {}) {
  return agree(domain_of(std::move(gen)), std::move(reference), std::move(candidate), std::move(options));
}

}  // namespace rulefuzz
