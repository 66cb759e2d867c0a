// Guesses a description from samples: first their layout, then whatever holds of their values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/inputs/guess/form.hpp"

namespace rulefuzz::guess {

/// It reads every one of the samples. Nothing if their layout cannot be told.
std::optional<Form> form_of(const std::vector<std::string>& samples);

}  // namespace rulefuzz::guess
