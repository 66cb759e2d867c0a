// The one catalog of built-in problems, and of the rules that `fuzz` knows.
#pragma once

#include "tools/fuzz/rule.hpp"
#include "tools/referee/jury.hpp"

namespace rulefuzz::catalog {

struct BuiltIn {
  Specification spec;
  Game game;
};

struct Entry {
  std::vector<std::string> names;  // The first is its own.
  std::function<BuiltIn()> make;
  std::vector<fuzzing::Rule (*)()> rules = {};
};

/// Each game's folder defines one of these.
std::vector<Entry> tile_entries();
std::vector<Entry> dice_entries();

std::vector<Entry> entries();
std::vector<fuzzing::Rule> rules();
/// Such as "12100 (or 2048), 12094".
std::string listing();
/// Nothing if the name is not built in.
std::optional<BuiltIn> built_in(const std::string& name);

}  // namespace rulefuzz::catalog
