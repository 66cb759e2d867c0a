// Builds a validator or generator so that its reads, or its random numbers, are choices.
#pragma once

#include "tools/problems/piece.hpp"

namespace rulefuzz {

/// Whether it is C++ that includes testlib.h.
bool uses_testlib(const fs::path& file);
/// Whether the real testlib.h is there for it to include.
bool has_real_testlib(const fs::path& file);

/// Null if the program's language has no stand-in. A generator is given `arguments`, and then its seed.
std::unique_ptr<Piece> intercepted(const fs::path& file, const std::string& role, const judge::Arguments& arguments,
                                   const judge::JudgeOptions& options);

}  // namespace rulefuzz
