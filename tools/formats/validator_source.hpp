// A stand-alone input validator for Kattis packages.
#pragma once

#include <map>
#include <string>

namespace rulefuzz::formats {

/// One C++17 file: rulefuzz's own reader and the description. It exits 42 for a legal input, and 43 otherwise.
/// Called with `--group NAME`, it also requires the condition of that name.
std::string validator_source(const std::string& description, const std::map<std::string, std::string>& conditions = {});

}  // namespace rulefuzz::formats
