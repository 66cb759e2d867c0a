// One GoogleTest assertion that runs a campaign and shows the smallest failure.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <sstream>
#include <type_traits>

#include "rulefuzz/engine/campaign.hpp"
#include "rulefuzz/engine/rapidcheck.hpp"
#include "rulefuzz/engine/reduce.hpp"

namespace rulefuzz {

/// A domain that orders and prints cases as RapidCheck shows them. Add passes, `is_legal` or `print` as needed.
template <class Case>
Domain<Case> domain_of(rc::Gen<Case> gen) {
  Domain<Case> domain;
  domain.generator = from_rapidcheck(std::move(gen));
  domain.measure = [](const Case& input) {
    const std::string shown = rc::toString(input);
    if (shown.find("<\?\?\?>") != std::string::npos) {
      throw std::logic_error(
          "rulefuzz cannot order these cases: give their type an operator<<, or set Domain::measure");
    }
    return measure_text(shown);
  };
  return domain;
}

struct AgreeOptions {
  std::uint64_t cases = 2000;
  std::uint64_t seed = 1;  // RULEFUZZ_SEED in the environment overrides it.
  unsigned jobs = 1;       // More needs functions that are safe on several threads.
  double shrink_seconds = 10;
  std::string candidate_name = "candidate";  // For the regression test.
};

namespace detail {

/// RapidCheck shows containers and tuples in brackets; C++ wants braces.
template <class Value>
std::string initializer_for(const Value& value) {
  std::string text = rc::toString(value);
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (!quoted) {
      text[i] = text[i] == '[' || text[i] == '(' ? '{' : text[i] == ']' || text[i] == ')' ? '}' : text[i];
    }
  }
  return text;
}

template <class Value>
std::string type_name() {
  std::ostringstream name;
  rc::detail::showType<Value>(name);
  return name.str();
}

}  // namespace detail

/// The failure as a test to paste. It compiles if the types print as their brace initializers do.
template <class Case, class Result>
std::string regression_test(const Failure<Case, Result>& failure, const std::string& candidate_name = "candidate") {
  std::ostringstream test;
  test << "TEST(Regression, SmallestFailure) {\n"
       << "  const " << detail::type_name<Case>() << " input = " << detail::initializer_for(failure.input) << ";\n"
       << "  const " << detail::type_name<Result>() << " expected = " << detail::initializer_for(failure.expected)
       << ";\n"
       << "  EXPECT_EQ(" << candidate_name << "(input), expected);\n}\n";
  return test.str();
}

/// Use as EXPECT_TRUE(rulefuzz::agree(domain, reference, candidate)).
template <class Case, class Reference, class Candidate>
::testing::AssertionResult agree(Domain<Case> domain, Reference reference, Candidate candidate,
                                 AgreeOptions options = {}) {
  using Result = std::decay_t<std::invoke_result_t<Reference&, const Case&>>;
  if (const char* seed = std::getenv("RULEFUZZ_SEED")) options.seed = std::stoull(seed);
  const Trial<Case, Result> trial{std::move(domain), in_process<Case, Result>(std::move(reference)),
                                  in_process<Case, Result>(std::move(candidate))};
  CampaignOptions search;
  search.seed = options.seed;
  search.jobs = options.jobs;
  search.cases = options.cases;
  const Finding<Case, Result> finding = campaign(trial, search);
  if (!finding.failure) {
    if (finding.cases == 0) return ::testing::AssertionFailure() << "the reference answered no case";
    return ::testing::AssertionSuccess() << finding.cases << " cases agree";
  }
  ReduceOptions shrinking;
  shrinking.seed = options.seed;
  shrinking.seconds = options.shrink_seconds;
  const Failure<Case, Result> failure = reduce(trial, *finding.failure, shrinking);
  std::ostringstream text;
  text << "case " << finding.cases << " differs; reduced in " << failure.runs << " runs ("
       << name_of(failure.minimality) << ")\n  input:     " << rc::toString(failure.input)
       << "\n  reference: " << rc::toString(failure.expected) << "\n  candidate: "
       << (failure.verdict == Verdict::WA ? rc::toString(failure.actual.result) : "threw " + failure.actual.detail)
       << '\n';
  if (failure.other_result) text << "  and on another run: " << rc::toString(*failure.other_result) << '\n';
  if (trial.domain.print) text << "as judge input:\n" << trial.domain.print(failure.input);
  text << "replay with RULEFUZZ_SEED=" << options.seed << ", or keep it as a test:\n"
       << regression_test(failure, options.candidate_name);
  return ::testing::AssertionFailure() << text.str();
}

template <class Case, class Reference, class Candidate>
::testing::AssertionResult agree(rc::Gen<Case> gen, Reference reference, Candidate candidate,
                                 AgreeOptions options = {}) {
  return agree(domain_of(std::move(gen)), std::move(reference), std::move(candidate), std::move(options));
}

}  // namespace rulefuzz
