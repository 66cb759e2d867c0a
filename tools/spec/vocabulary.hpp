// Accounts for each key or file that a reader meets, so that none is passed over in silence.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz {

/// The names that one place of a format may hold. Each list has spaces between its names.
struct Vocabulary {
  std::string_view honoured = {};  // They can change a verdict, so a misspelling of one is refused.
  std::string_view harmless = {};
  std::string_view refused = {};  // They can change a verdict, and rulefuzz cannot follow them.
};

/// Throws InputError for a name that is refused or misspelt, and remarks on any other that is not known.
void account_for(const std::vector<std::string>& met, const Vocabulary& known, const std::string& place,
                 Specification& spec);

/// What lies directly in the folder, but for clutter and notes for people.
std::vector<std::string> names_in(const fs::path& folder);

}  // namespace rulefuzz
