// A C or C++ source with 64 bits for every `int`.
#pragma once

#include <string>
#include <vector>

namespace rulefuzz::judge {

/// The likeliest to compile first. None if there is no `int` to widen. Unsigned types stay, as they wrap on purpose.
std::vector<std::string> with_wider_integers(const std::string& source);

}  // namespace rulefuzz::judge
