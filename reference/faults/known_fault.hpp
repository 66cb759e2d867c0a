// A known wrong rule.
#pragma once

#include <string_view>

namespace rulefuzz::faults {

template <class Mistake>
struct KnownFault {
  Mistake mistake;
  std::string_view name;
  std::string_view family;  // Faults that are close kin. Measurements leave a whole family out at once.
  std::string_view description;
};

}  // namespace rulefuzz::faults
