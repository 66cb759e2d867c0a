// Outputs by which a right solution shows that it has no answer, whatever its exit code.
#pragma once

#include "tools/referee/jury_parts.hpp"

namespace rulefuzz {

/// As in "it prints nan". Nothing if the output may be an answer.
std::optional<std::string> why_no_answer(const std::string& output, const Input& input, const JuryParts& parts);

}  // namespace rulefuzz
