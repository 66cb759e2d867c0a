#include "rulefuzz/engine/finding.hpp"

#include <array>

namespace rulefuzz {

std::string_view name_of(Verdict verdict) {
  constexpr std::array kNames{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "SKIP"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(Doubt doubt) {
  constexpr std::array kNames{"",
                              "guessed_input",
                              "unusual_input",
                              "disputed_answer",
                              "accepted_fail_too",
                              "checker_tripped",
                              "class_contradicts",
                              "confirming_cut_short",
                              "unlikely_repeat",
                              "unread_promise"};
  return kNames.at(static_cast<std::size_t>(doubt));
}

std::string_view name_of(Ending ending) {
  constexpr std::array kNames{"failure", "budget", "deadline", "no_more_cases", "interrupt"};
  return kNames.at(static_cast<std::size_t>(ending));
}

std::string_view name_of(Minimality minimality) {
  constexpr std::array kNames{"proven", "local", "budget"};
  return kNames.at(static_cast<std::size_t>(minimality));
}

}  // namespace rulefuzz
