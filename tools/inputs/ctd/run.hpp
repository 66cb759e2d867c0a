// One run of a script: it reads a text into choices, or writes a text from them.
#pragma once

#include <set>

#include "generators/choices/maker.hpp"
#include "tools/inputs/ctd/memory.hpp"
#include "tools/inputs/ctd/regex.hpp"
#include "tools/inputs/ctd/syntax.hpp"

namespace rulefuzz::ctd {

/// A script, with what is known of it before any run.
struct Prepared {
  Syntax syntax;
  std::map<choices::Label, Regex> patterns;  // Those that are written out, by their command.
  std::set<choices::Label> sizes;
  choices::Number longest = 100;  // For a repeat with no end: the largest constant that a size could have.
  Allowance allowance = {};
};

/// With a `text`, it reads. Throws Runaway.
choices::Made run(const Prepared& script, const choices::Script& given, const std::string* text);

}  // namespace rulefuzz::ctd
