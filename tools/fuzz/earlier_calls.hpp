// A rule that keeps something from one call to the next fails only after other calls, and the report must show them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rulefuzz::fuzzing {

class Impl;

/// Calls back to back, as inside/calls.hpp lays them out.
using CallWords = std::vector<std::int32_t>;

/// How many bytes of a reply these calls account for.
std::size_t reply_bytes_of(const CallWords& calls);

/// The shortest of the `earlier` ones after which `own` ends otherwise than by itself; or else all of them, if it does
/// after those. Nothing if it never does.
std::optional<CallWords> calls_that_change(const Impl& impl, const CallWords& own, std::vector<CallWords> earlier);

/// Names the first of the last few calls that ends otherwise by itself, with the calls before it. Empty if there is
/// none.
std::string dependence_among(const Impl& impl, const CallWords& calls);

}  // namespace rulefuzz::fuzzing
