// Jupyter notebooks.
#pragma once

#include <string>

namespace rulefuzz {

/// The code cells in order, with the lines that only Jupyter runs made comments. Throws InputError.
std::string code_of_notebook(const std::string& text);

}  // namespace rulefuzz
