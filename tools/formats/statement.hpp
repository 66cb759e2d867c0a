// A problem's statement, as Kattis's LaTeX.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz::formats {

/// Markdown, with a stand-in for a problem that has none.
std::string plain_statement(const Specification& spec);
std::string tex_statement(const Specification& spec);

}  // namespace rulefuzz::formats
