// Guesses a description from samples: first their layout, then whatever holds of their values.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace rulefuzz::guess {

/// It reads every one of the samples. Nothing if their layout cannot be told.
std::optional<std::string> description_of(const std::vector<std::string>& samples);

/// The same without the rules that may hold by chance. Trees stay, as they would never be drawn by chance.
std::string without_conditions(const std::string& description);

}  // namespace rulefuzz::guess
