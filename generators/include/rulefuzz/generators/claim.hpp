// A claim about all that a function draws, with its types left behind. So the search is compiled once, in the library.
#pragma once

#include "rulefuzz/engine/agreement.hpp"
#include "rulefuzz/generators/draw.hpp"

namespace rulefuzz {

struct ProveOptions {
  std::uint64_t most = 10'000'000;  // Cases, or pairs of states.
  double tolerance = 0;             // For reals in the results: absolute or relative.
  std::string candidate_name = "candidate";
};

namespace detail {

/// Each function draws the case anew.
struct Claim {
  std::function<void(Draw&)> make;
  std::function<std::string(Draw&)> check;  // As an Agreement's.
  std::function<std::string(Draw&)> show;
  std::function<std::string(Draw&)> test = {};
  std::function<std::string(Draw&)> judge_text = {};
  Wording wording = {};
};

/// `assertion` names what is kept. `note_passed` is shown each case that holds, one at a time.
Settled settle(const Claim& claim, const AgreeOptions& options, const std::string& assertion,
               const std::function<void(const Drawn&)>& note_passed = {});

Settled prove(const Claim& claim, const ProveOptions& options);

}  // namespace detail
}  // namespace rulefuzz
