// Builds a validator or generator so that its reads, or its random numbers, are choices.
#pragma once

#include "tools/spec/jury_program.hpp"

namespace rulefuzz {

/// The header of C++ that it reads its input with, if rulefuzz has a stand-in for that. Otherwise empty.
std::string header_to_stand_in_for(const ProgramFile& program);
inline bool uses_testlib(const ProgramFile& program) { return header_to_stand_in_for(program) == "testlib.h"; }
/// Whether the real testlib.h is there for it to include.
bool has_real_testlib(const ProgramFile& program, const judge::HouseRules& house);

/// In C and C++, time() then follows the arguments, and no longer stays the same for a second.
std::unique_ptr<JuryProgram> with_seeded_clock(std::unique_ptr<JuryProgram> generator);

/// Null if the program's language has no stand-in.
std::unique_ptr<JuryProgram> intercepted(const ProgramFile& program, const std::string& role,
                                         const judge::JudgeOptions& options);

}  // namespace rulefuzz
