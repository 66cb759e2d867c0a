// What a test claims of its cases, and the options of the search for one that refutes it.
#pragma once

#include <iosfwd>

#include "rulefuzz/engine/domain.hpp"

namespace rulefuzz {

struct AgreeOptions {
  std::uint64_t cases = 2000;
  std::uint64_t seed = 1;  // RULEFUZZ_SEED in the environment overrides it.
  unsigned jobs = 1;       // More needs functions that are safe on several threads.
  double shrink_seconds = 10;
  std::string candidate_name = "candidate";  // What the test that is printed to paste calls it.
  bool isolate = false;                      // A crash, a sanitizer's report or a hang is then a failure that shrinks.
  double hang_seconds = 1;                   // Of CPU time for one case, with `isolate`.
  std::string keep = {};                     // A folder for failures, which are tried first from then on.
  double tolerance = 0;                      // For reals in the results: absolute or relative.
  double seconds = 0;                        // If it is given, instead of `cases`. RULEFUZZ_SECONDS overrides it.
};

namespace detail {

/// Whether a claim holds, and what to say.
struct Settled {
  bool holds = false;
  std::string message;
};

/// How a claim is spoken of.
struct Wording {
  std::string_view holds = "agree";
  std::string_view fails = "differs";
};
inline constexpr Wording kOfAProperty{"hold", "fails"};

template <class Case>
struct Agreement {
  Domain<Case> domain;
  /// Runs both, and sets each one's turn. Empty if they agree, and otherwise it shows how they differ.
  std::function<std::string(const Case&)> check;
  std::function<std::string(const Case&)> show;
  std::function<std::string(const Case&)> test = {};  // To paste. Empty if there is none.
  /// Without these, a failure is kept by its seed.
  std::function<void(std::ostream&, const Case&)> write = {};
  std::function<std::optional<Case>(std::istream&)> read = {};
  std::function<void(const Case&)> note_passed = {};
  Wording wording = {};
};

}  // namespace detail
}  // namespace rulefuzz
