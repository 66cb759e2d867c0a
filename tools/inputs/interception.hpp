// Builds a validator or generator so that its reads, or its random numbers, are choices.
#pragma once

#include "tools/spec/jury_program.hpp"

namespace rulefuzz {

/// Whether it is C++ that includes testlib.h.
bool uses_testlib(const ProgramFile& program);
/// Whether the real testlib.h is there for it to include.
bool has_real_testlib(const ProgramFile& program, const judge::HouseRules& house);

/// Null if the program's language has no stand-in. A generator is given its arguments, and then its seed.
std::unique_ptr<JuryProgram> intercepted(ProgramFile program, const std::string& role,
                                         const judge::JudgeOptions& options);

}  // namespace rulefuzz
