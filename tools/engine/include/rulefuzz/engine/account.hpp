// The words of an assertion that do not depend on its types.
#pragma once

#include "rulefuzz/engine/agreement.hpp"

namespace rulefuzz::detail {

/// With RULEFUZZ_SEED and RULEFUZZ_SECONDS. Throws std::invalid_argument if one is no number.
AgreeOptions with_environment(AgreeOptions options);

/// The cases that the reference gave no answer to.
struct PassedOver {
  void note(const Outcome<std::string>& outcome) {
    if (count++ == 0) excuse = outcome.detail;
  }

  std::uint64_t count = 0;
  std::string excuse;  // For the first.
};

/// Where no case failed. It holds only if most were answered. `things` is what was counted.
Settled account_of_a_pass(std::uint64_t compared, const PassedOver& passed_over, const Wording& wording,
                          const std::string& things = "cases");

/// Of what judged() gives.
inline bool is_a_failure(const Outcome<std::string>& outcome) {
  return outcome.status != Verdict::SKIP && (outcome.status != Verdict::AC || !outcome.result.empty());
}

/// Of a check that failed.
std::string what_went_wrong(const Outcome<std::string>& outcome);

/// Two results, one above the other. `first_name` is at most as long as "candidate".
std::string both_results(const std::string& first_name, const std::string& expected, const std::string& actual);

/// A test to paste, from the declarations of its values and its one assertion. Empty if it is too long for that.
std::string test_to_paste(const std::string& declarations, const std::string& assertion);

}  // namespace rulefuzz::detail
