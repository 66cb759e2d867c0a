// Intervals of whole numbers, which hold both their ends.
#pragma once

#include <vector>

#include "generators/language/lexer.hpp"

namespace rulefuzz::language {

struct Interval {
  Wide first;
  Wide last;
};

/// Whether no two share a number.
bool are_apart(std::vector<Interval> intervals);

/// Deals their ends out anew, so that they are apart if `room` allows. Their order stays, and a point stays one.
void move_apart(std::vector<Interval>& intervals, Interval room);

}  // namespace rulefuzz::language
