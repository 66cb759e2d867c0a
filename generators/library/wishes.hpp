// The values at which functions go wrong, and which the flavours of a mix seldom give.
#pragma once

#include <string_view>

#include "generators/choices/choices.hpp"

namespace rulefuzz::choices {

// Each gives nothing where the case is not drawn at random, or where the flavour is to decide. A `site` keeps one style
// throughout a case.

/// Powers of two and of ten with their neighbours, few bits, or a number that the case has already.
std::optional<Number> wished_integer(Choices& choices, Label site, Number low, Number high);

std::optional<Number> wished_top_bit(Choices& choices, Label site);

/// It is finite.
std::optional<double> wished_real(Choices& choices, Label site, double low, double high, bool is_single);

/// 0 for an ordinary real, or else one of `count` odd ones.
std::optional<Number> wished_oddity(Choices& choices, Label site, Number count);

/// Of a large alphabet: what is printable, or what parsers look for.
std::optional<Number> wished_letter(Choices& choices, Label site, std::string_view alphabet);

}  // namespace rulefuzz::choices
