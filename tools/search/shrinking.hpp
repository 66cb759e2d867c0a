// The engine at work on a failure that was found: reduce it, and write it down as text.
#pragma once

#include "tools/referee/referee.hpp"
#include "tools/search/search_options.hpp"

namespace rulefuzz::jobs {

/// Where one of `guides` explains the failure so far, it picks further cases to try.
TextFailure shrink_failure(const Referee& referee, TextFailure failure, ReduceOptions options,
                           const std::vector<Fault>& guides = {});

/// Shrinks the failure of a fault that the subject is known to have, in process, and runs the subject only on the
/// result. Nothing unless it fails there just as the fault does.
std::optional<TextFailure> shrink_as(const Fault& fault, Referee referee, const TextFailure& failure,
                                     ReduceOptions options);

/// Whether the fault gives the wrong answer that a subject gave. Nothing if the fault cannot tell.
std::optional<bool> behaves_alike(const Fault& fault, const Input& input, const std::string& expected,
                                  const std::string& actual);

report::Counterexample counterexample_of(const Jury& jury, const TextFailure& failure);

/// The smallest edit of the input that the reducer finds for which this still holds. It is asked on several threads.
Input least_that(const std::function<bool(const Input&)>& holds, const Input& input, const Domain<Input>& domain,
                 const ReduceOptions& options);

}  // namespace rulefuzz::jobs
