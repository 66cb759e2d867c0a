// Whether a case's answer depends on every part of it. One that does not lets a solution pass that never looks there.
#pragma once

#include "tools/suites/suites.hpp"

namespace rulefuzz::jobs {

inline constexpr const char* kUsesEveryPart = "is large, and its answer depends on many parts of it";

/// A bit for each part whose loss changes the answer. The parts are the eighths of the case's lists, and their first
/// and last items; in a grid, of the rows and of the columns.
std::uint64_t parts_that_count(const Jury& jury, const Input& input, const std::string& answer);

/// For a game: cases of the largest size, edited for as long as their answers grow more fragile and hang on more parts.
std::vector<Input> fragile_large_cases(const Jury& jury, const SuiteOptions& options);

/// What one large case shows.
struct Probing {
  std::uint64_t parts = 0;
  std::vector<std::size_t> faults;  // Those that it rejects.
};

/// The places of at most `count` cases. Between them, they reject each fault with each part at stake as far as can be,
/// since a solution may make any known mistake in one corner only.
std::vector<std::size_t> most_probing(const std::vector<Probing>& cases, std::size_t count);

}  // namespace rulefuzz::jobs
