// A stand-alone input validator for Kattis packages.
#pragma once

#include <string>

namespace rulefuzz::formats {

/// One C++17 file: rulefuzz's own reader and the description. It exits 42 for a legal input, and 43 otherwise.
std::string validator_source(const std::string& description);

}  // namespace rulefuzz::formats
