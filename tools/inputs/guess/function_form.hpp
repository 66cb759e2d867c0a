// Guesses the description of a function's arguments, from its parameters and its samples.
#pragma once

#include "tools/inputs/guess/form.hpp"
#include "tools/judge/functions/signature.hpp"

namespace rulefuzz::guess {

/// It reads every one of the samples. Nothing if their values have no form in common.
std::optional<Form> form_of(const judge::Function& function, const std::vector<std::string>& samples);

}  // namespace rulefuzz::guess
