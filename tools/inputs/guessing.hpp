// The guess at a problem's input: from its examples, and from its statement if it has one.
#pragma once

#include "tools/inputs/statement/stated_form.hpp"

namespace rulefuzz {

/// By the examples alone, as lines or as a function's arguments.
std::optional<guess::Form> plain_guess(const Specification& spec, const std::vector<std::string>& examples);

/// What the statement did not say, as sentences for the user. Empty if it said all.
std::string gaps_in(const statement::StatedForm& stated);

/// A line that lists them. Empty if there are none.
std::string habits_in(const statement::StatedForm& stated);

}  // namespace rulefuzz
