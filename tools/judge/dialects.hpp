// Versions of a language that its file ending does not tell apart.
#pragma once

#include "tools/judge/languages.hpp"

namespace rulefuzz::judge {

/// PyPy for a Python file that asks for it, or whose judge does; otherwise `language`. Throws InputError for Python 2.
const Language& dialect_of(const fs::path& file, const Language& language, bool judge_has_pypy);

/// Throws InputError if the compiler's refusal only says that the source is of another version of its language.
void require_known_dialect(const Language& language, const std::string& source, const std::string& compile_error);

/// Why a crash with this trace says nothing of the logic: a module is not installed, or it is Python 2. Or nothing.
std::string excuse_for(const std::string& trace);

}  // namespace rulefuzz::judge
