// Programs as a Kattis package holds them.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz::formats {

/// The program with the files that it needs.
SourceFile source_of(const ProgramFile& program, const judge::HouseRules& house);

/// The same for a validator or checker, which then follows Kattis's conventions. Throws InputError if it cannot.
SourceFile helper_source_of(const ProgramFile& program, const std::string& role, const judge::HouseRules& house);

/// Whether a program that keeps testlib's conventions can be made to keep Kattis's.
bool can_be_adapted(const ProgramFile& program);

/// Puts it into `folder` under a name that Kattis's tools take, and returns the path of its main file.
std::string add_program(const SourceFile& source, const std::string& folder, FileSet& files);

}  // namespace rulefuzz::formats
