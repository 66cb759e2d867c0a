// The table of languages, and the tools that they need.
#pragma once

#include <optional>

#include "tools/support/files.hpp"

namespace rulefuzz::judge {

using Arguments = std::vector<std::string>;

inline void append(Arguments& command, const Arguments& more) {
  command.insert(command.end(), more.begin(), more.end());
}

struct Adapter;

struct Language {
  std::string name;
  std::string title;
  std::vector<std::string> extensions;
  std::string package;
  std::string adapter_name;
  std::string source;
  std::string trivial;  // A program that prints "ok", to tell a broken toolchain from a broken submission.
  Arguments compile;
  Arguments fallbacks;  // Each is one more flag to try, for another version of the language that the judge offers.
  Arguments run;
  Arguments serve;
  Arguments environment;
  std::vector<std::string> readable;
  double time_factor = 1;
  double time_bonus = 0;
  double memory_factor = 1;
  double memory_bonus = 0;

  [[nodiscard]] const Adapter& adapter() const;
};

/// The built-in table, with the user's file applied: $RULEFUZZ_LANGUAGES, or rulefuzz/languages.toml in the config
/// folder.
const std::vector<Language>& languages();
/// Throws InputError for an unknown name.
const Language& language_named(const std::string& name);
/// By extension, or for a compiled program by its first bytes. Null if neither tells.
const Language* guess_language(const fs::path& file);

/// The real program behind a name on PATH, past links and version managers' shims.
std::optional<fs::path> find_tool(const std::string& name);
/// A version manager's shim for this name that comes first on PATH, and that find_tool() passes over.
std::optional<fs::path> shim_passed_over(const std::string& name);
/// The first tool that the language needs and this machine lacks.
std::optional<std::string> missing_tool(const Language& language);
/// What a confined tool must be able to read.
fs::path installation_of(const fs::path& tool);
inline bool is_tool_name(const std::string& word) { return word.find('{') == std::string::npos; }

}  // namespace rulefuzz::judge
